package org.sweepbench.checker.child;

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

/** Starts this same Java on this same class path, and makes sure that it ends. */
public final class ChildJvm {
    private ChildJvm() {}

    /** The command for a main class, with more class path entries after this JVM's own. */
    public static ProcessBuilder command(
            List<String> jvmArgs, List<Path> moreClassPath, Class<?> main, List<String> args) {
        String classPath = Stream.concat(ownClassPath(), moreClassPath.stream())
                .map(entry -> entry.toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmArgs);
        command.addAll(List.of("-cp", classPath, main.getName()));
        command.addAll(args);
        return new ProcessBuilder(command);
    }

    public static Stream<Path> ownClassPath() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(Path::of);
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
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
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
