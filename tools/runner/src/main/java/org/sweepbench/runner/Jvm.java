package org.sweepbench.runner;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.checker.child.ChildJvm;

/**
 * A Java to measure in.
 *
 * @param args the user's flags
 * @param jars what goes before this tool's own class path: the peers, or another build
 * @param facts what a trial start of it found
 * @param ownArgs flags that only make it start faster, and that results leave out
 */
record Jvm(Path java, List<String> args, List<Path> jars, JvmProbe.Facts facts, List<String> ownArgs) {
    /** Flags with which Java does not start are refused here. */
    static Jvm of(Path java, List<String> args, List<Path> jars, Path scratch) throws IOException {
        return new Jvm(java, args, jars, JvmProbe.run(java, args, scratch), List.of());
    }

    Jvm with(String... own) {
        return new Jvm(java, args, jars, facts, List.of(own));
    }

    boolean isLike(Jvm other) {
        return java.equals(other.java) && args.equals(other.args) && jars.equals(other.jars);
    }

    String classPath() {
        return ChildJvm.join(Stream.concat(jars.stream(), ChildJvm.ownClassPath()));
    }
}
