package org.sweepbench.bench.harness;

import java.lang.reflect.Field;
import java.util.List;

/** From JDK 24 on, every JVM that runs JMH warns that JMH uses {@code sun.misc.Unsafe}. No user can act on that. */
public final class UnsafeWarning {
    /** Turns the warning off in a new JVM of JDK 23 or later. An earlier JDK would refuse to start. */
    public static final String FLAG = "--sun-misc-unsafe-memory-access=allow";

    private static final int FIRST_JDK_THAT_WARNS = 24;

    private UnsafeWarning() {}

    /** The flags that quiet a JVM of this version. */
    public static List<String> flagsFor(int jdk) {
        return jdk >= FIRST_JDK_THAT_WARNS ? List.of(FLAG) : List.of();
    }

    /** A jar cannot give its own JVM a flag, so this tells the JDK that it has warned already. */
    public static void quietThisJvm() {
        try {
            Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
            warned.setAccessible(true);
            warned.setBoolean(null, true);
        } catch (ReflectiveOperationException e) {
            // This JDK has no such warning.
        }
    }
}
