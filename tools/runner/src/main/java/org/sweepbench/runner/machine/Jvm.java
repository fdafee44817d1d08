package org.sweepbench.runner.machine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.checker.child.ChildJvm;

/**
 * A Java to measure in.
 *
 * @param args the user's flags
 * @param jars what goes before this tool's own class path: the peers, or another build's engine
 * @param facts what a trial start of it found
 */
public record Jvm(Path java, List<String> args, List<Path> jars, JvmProbe.Facts facts) {
    /** Flags with which Java does not start are refused here. */
    public static Jvm of(Path java, List<String> args, List<Path> jars, Path scratch) throws IOException {
        return new Jvm(java, args, jars, JvmProbe.run(java, args, scratch));
    }

    public String classPath() {
        return ChildJvm.join(Stream.concat(jars.stream(), ChildJvm.ownClassPath()));
    }
}
