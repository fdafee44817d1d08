package org.sweepbench.runner.machine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.platform.call.ChildCall;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Privacy;
import org.sweepbench.results.files.JmhWriter;

/**
 * A Java to measure in.
 *
 * @param args the user's flags
 * @param jars what goes before this tool's own class path: the peers, or another build's engine
 * @param facts what a trial start of it found
 */
public record Jvm(Path java, List<String> args, List<Path> jars, JvmProbe.Facts facts) {
    /** Flags with which Java does not start are refused here. */
    public static Jvm of(Path java, List<String> args, List<Path> jars) throws IOException {
        return new Jvm(java, args, jars, JvmProbe.run(java, args));
    }

    /** The same with a smaller limit on its heap, unless the user has sized that. G1 takes far more than it needs. */
    public Jvm withHeapOfAtMost(long bytes) {
        boolean chosen =
                facts.flags().stream().anyMatch(flag -> flag.matches("-Xm[snx].*|-XX:\\w*(HeapSize|NewSize|RAM).*"));
        return chosen || bytes >= facts.mostHeapBytes() ? this : with("-Xmx" + (bytes >> 20) + "m");
    }

    /** The same with a flag of ours, which the user's can override. */
    public Jvm with(String flag) {
        return new Jvm(java, argsAfter(flag), jars, facts);
    }

    /** A flag of ours, and then the user's. */
    public List<String> argsAfter(String flag) {
        return Stream.concat(Stream.of(flag), args.stream()).toList();
    }

    /** Starts this JVM, with some flags of ours. */
    public ChildCall.Launcher launcher(List<String> flags) {
        return (main, arguments) -> ChildJvm.inheritingFlags(
                java, Stream.concat(flags.stream(), args.stream()).toList(), jars.stream(), main, arguments);
    }

    /** As results record it. */
    public JmhWriter.Vm describe() {
        return new JmhWriter.Vm(facts.jdkVersion(), facts.vmName(), facts.vmVersion(), recordedFlags());
    }

    /** All its flags, as results record them. */
    public List<String> recordedFlags() {
        return facts.flags().stream()
                .map(flag -> Privacy.recordedFlag(flag, Fingerprint::of))
                .toList();
    }

    /** The {@code java} program that a user means by a file or by a JDK's folder. On macOS that keeps its files two levels down. */
    public static Path javaAt(Path given) {
        Path program = Path.of("bin").resolve(ChildJvm.ownJava().getFileName());
        return Stream.of(
                        given,
                        given.resolve(program),
                        given.resolve("Contents/Home").resolve(program))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .orElseThrow(() -> new BadInputException(given + ": is neither a java program nor a JDK's folder"))
                .toAbsolutePath();
    }

    public String classPath() {
        return ChildJvm.join(Stream.concat(jars.stream(), ChildJvm.ownClassPath()));
    }
}
