package org.sweepbench.runner.machine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Privacy;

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

    /** The same with a smaller limit on its heap, unless the user has sized that. G1 takes far more than it needs. */
    public Jvm withHeapOfAtMost(long bytes) {
        boolean chosen =
                facts.flags().stream().anyMatch(flag -> flag.matches("-Xm[snx].*|-XX:\\w*(HeapSize|NewSize|RAM).*"));
        return chosen || bytes >= facts.mostHeapBytes()
                ? this
                : new Jvm(java, argsAfter("-Xmx" + (bytes >> 20) + "m"), jars, facts);
    }

    /** A flag of ours, and then the user's. */
    public List<String> argsAfter(String flag) {
        return Stream.concat(Stream.of(flag), args.stream()).toList();
    }

    /** The command for a main class in this JVM, with some flags of ours. */
    public ProcessBuilder command(List<String> flags, Class<?> main, List<String> arguments) {
        return ChildJvm.inheritingFlags(
                java, Stream.concat(flags.stream(), args.stream()).toList(), jars.stream(), main, arguments);
    }

    /** All its flags, as results record them. */
    public List<String> recordedFlags() {
        return facts.flags().stream()
                .map(flag -> Privacy.recordedFlag(flag, Fingerprint::of))
                .toList();
    }

    /** The {@code java} program that a user means by a file or by a JDK's folder. */
    public static Path javaAt(Path given) {
        Path file = Files.isDirectory(given)
                ? given.resolve("bin").resolve(ChildJvm.ownJava().getFileName())
                : given;
        BadInputException.require(
                Files.isRegularFile(file) && Files.isExecutable(file),
                given + ": is neither a java program nor a JDK's folder");
        return file.toAbsolutePath();
    }

    public String classPath() {
        return ChildJvm.join(Stream.concat(jars.stream(), ChildJvm.ownClassPath()));
    }
}
