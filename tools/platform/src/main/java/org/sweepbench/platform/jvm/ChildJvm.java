package org.sweepbench.platform.jvm;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts Java on this same class path, and makes sure that it ends. */
public final class ChildJvm {
    private static final List<String> FLAG_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");
    private static final List<Path> OWN_CLASS_PATH = Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getProperty("java.class.path"))
            .map(Path::of)
            .toList();

    private ChildJvm() {}

    /**
     * The command for a main class, in a JVM that has exactly these flags. Flags from the environment are kept out, since
     * they could clash with them.
     */
    public static ProcessBuilder command(List<String> jvmArgs, Class<?> main, List<String> args) {
        ProcessBuilder command = inheritingFlags(ownJava(), jvmArgs, Stream.of(), main, args);
        command.environment().keySet().removeAll(FLAG_VARIABLES);
        return command;
    }

    /** The same for any Java, with some jars before this class path. It also takes the flags that the environment has for it. */
    public static ProcessBuilder inheritingFlags(
            Path java, List<String> jvmArgs, Stream<Path> jars, Class<?> main, List<String> args) {
        List<String> command = new ArrayList<>(List.of(java.toString()));
        command.addAll(jvmArgs);
        command.addAll(List.of("-cp", join(Stream.concat(jars, ownClassPath())), main.getName()));
        command.addAll(args);
        return new ProcessBuilder(command);
    }

    public static Path ownJava() {
        return Path.of(System.getProperty("java.home"), "bin", File.separatorChar == '/' ? "java" : "java.exe");
    }

    public static Stream<Path> ownClassPath() {
        return OWN_CLASS_PATH.stream();
    }

    public static String join(Stream<Path> classPath) {
        return classPath
                .map(entry -> entry.toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** For a child to call: it and all that it started end when its parent does, even if that is killed outright. */
    public static void endWithParent() {
        Optional<ProcessHandle> parent = ProcessHandle.current().parent();
        Thread watchdog = new Thread(() -> {
            while (ProcessHandle.current().parent().equals(parent)) {
                LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
            }
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            Runtime.getRuntime().halt(1);
        });
        watchdog.setDaemon(true);
        watchdog.start();
    }

    /** Kills a process and all that it started, and waits for it. */
    public static void kill(Process process) {
        kill(process.toHandle());
        process.destroyForcibly().onExit().join();
    }

    /** Kills a process and all that it started. */
    public static void kill(ProcessHandle process) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    /** Whether the process ended in time. If it did not, it is killed. */
    public static boolean await(Process process, Duration limit) {
        if (process.onExit()
                .thenApply(ended -> true)
                .completeOnTimeout(false, limit.toMillis(), TimeUnit.MILLISECONDS)
                .join()) {
            return true;
        }
        kill(process);
        return false;
    }
}
