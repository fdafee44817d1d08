package org.sweepbench.runner.forks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.sweepbench.bench.harness.UnsafeWarning;
import org.sweepbench.platform.call.ObjectFiles;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.runner.turns.BoardFiles;
import org.sweepbench.runner.turns.ForkReply;
import org.sweepbench.runner.turns.Order;
import org.sweepbench.runner.turns.TurnBenchmark;
import org.sweepbench.runner.turns.TurnTaker;

/**
 * One JMH fork, which does only what it is ordered to. JMH's own side of it runs on a thread of this JVM, so a fork costs
 * one new JVM and not two.
 */
final class Fork implements AutoCloseable {
    /** The limit for anything but a turn, such as starting or ending. */
    static final Duration TIME_FOR_A_CHORE = Duration.ofSeconds(60);

    private static final String CLASS_PATH = "java.class.path";

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final Socket link;
    private final DataInputStream replies;
    private final DataOutputStream orders;
    private List<ProcessHandle> processes = List.of();

    /** Starts a job's JVM, and returns when it is ready for an order. {@code more} adds to the options that every fork has. */
    Fork(Job job, UnaryOperator<ChainedOptionsBuilder> more) throws IOException, ForkEndedException {
        try (ServerSocket door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Runner jmh = new Runner(
                    more.apply(options(job, door.getLocalPort())).build(),
                    OutputFormatFactory.createFormatInstance(new PrintStream(output, true, UTF_8), VerboseMode.NORMAL));
            launch(() -> host(jmh, door), job.jvm().classPath());
            link = callBack(door);
        }
        link.setTcpNoDelay(true);
        replies = new DataInputStream(new BufferedInputStream(link.getInputStream()));
        orders = new DataOutputStream(new BufferedOutputStream(link.getOutputStream()));
        reply(TIME_FOR_A_CHORE, TIME_FOR_A_CHORE);
    }

    List<ProcessHandle> processes() {
        return processes;
    }

    void send(Order order) {
        try {
            order.writeTo(orders);
        } catch (IOException e) {
            // It has died, which waiting for its reply will find.
        }
    }

    /** Waits for what is left of a deadline. A fork that passes it is killed. */
    ForkReply reply(Duration left, Duration deadline) throws ForkEndedException {
        try {
            link.setSoTimeout((int) Math.max(1, Math.min(left.toMillis(), Integer.MAX_VALUE)));
            return ForkReply.readFrom(replies);
        } catch (IOException e) {
            ForkEndedException failure = failure(e, deadline);
            IOUtils.closeQuietly(link);
            throw failure;
        }
    }

    /** Gives orders until JMH has made all its iterations, which ends the fork. Returns what JMH printed. */
    String runToTheEnd(Iterator<Order> endless, Duration deadlineForEach) {
        try {
            while (true) {
                send(endless.next());
                reply(deadlineForEach, deadlineForEach);
            }
        } catch (ForkEndedException e) {
            return output();
        }
    }

    /** Lets the JVM exit in the usual way, so that a recording that a user's flag started is written. */
    @Override
    public void close() {
        send(Order.to(Order.Kind.QUIT));
        awaitEnd();
        IOUtils.closeQuietly(link);
    }

    private static ChainedOptionsBuilder options(Job job, int portToCallBack) throws IOException {
        BoardFiles boards = job.assignment().boards();
        Path assignment = Files.createTempFile(boards.folder().toPath(), "assignment", "");
        ObjectFiles.write(assignment, job.assignment());
        List<String> flags =
                new ArrayList<>(UnsafeWarning.flagsFor(job.jvm().facts().jdk()));
        flags.add("-D" + TurnBenchmark.ASSIGNMENT_PROPERTY + "=" + assignment);
        flags.addAll(job.jvm().args());
        return new OptionsBuilder()
                .include(Pattern.quote(TurnBenchmark.class.getName()))
                .param("seed", Long.toString(boards.seed()))
                .forks(1)
                .jvm(job.jvm().java().toString())
                .jvmArgs(flags.toArray(String[]::new))
                .syncIterations(false) // it would make an untimed call while the other threads start
                .timeout(TimeValue.hours(24)) // a deadline of ours kills a fork, where JMH would only interrupt it
                .shouldFailOnError(true)
                .addProfiler(TurnTaker.class, Integer.toString(portToCallBack)); // first, so that no other sees it wait
    }

    /**
     * JMH has no option for a fork's class path, and reads a property of this JVM. Nor does it tell which process it has
     * started. So forks are launched one at a time.
     */
    private void launch(Runnable host, String classPath) {
        synchronized (Fork.class) {
            List<ProcessHandle> others = ProcessHandle.current().children().toList();
            String ownClassPath = System.setProperty(CLASS_PATH, classPath);
            Thread thread = new Thread(host, "sweepbench-jmh");
            thread.setDaemon(true);
            thread.start();
            // JMH prints this once it has made the fork's command, after any JVMs that it starts only to probe them.
            while (!endsWithin(Duration.ofMillis(5)) && processes.isEmpty()) {
                if (output().contains("# Fork: ")) {
                    processes = ProcessHandle.current()
                            .children()
                            .filter(child -> !others.contains(child))
                            .toList();
                }
            }
            System.setProperty(CLASS_PATH, ownClassPath);
        }
    }

    private void host(Runner jmh, ServerSocket door) {
        try {
            jmh.run();
        } catch (RunnerException | RuntimeException | Error e) {
            output.writeBytes((FailureText.MARK + "\n" + e).getBytes(UTF_8));
        } finally {
            ended.complete(true);
            IOUtils.closeQuietly(door); // in case it never called back
        }
    }

    private Socket callBack(ServerSocket door) throws ForkEndedException {
        try {
            door.setSoTimeout((int) TIME_FOR_A_CHORE.toMillis());
            return door.accept();
        } catch (IOException e) {
            throw failure(e, TIME_FOR_A_CHORE);
        }
    }

    private ForkEndedException failure(IOException cause, Duration deadline) {
        boolean late = cause instanceof SocketTimeoutException;
        if (late) {
            processes.forEach(ChildJvm::kill);
        }
        awaitEnd();
        return new ForkEndedException(
                late ? "did not finish within " + deadline.toSeconds() + " s" : FailureText.causeIn(output()));
    }

    private void awaitEnd() {
        endsWithin(TIME_FOR_A_CHORE);
        processes.forEach(ChildJvm::kill);
        processes.forEach(process -> process.onExit().join());
    }

    private String output() {
        return output.toString(UTF_8);
    }

    private boolean endsWithin(Duration time) {
        return ended.copy()
                .completeOnTimeout(false, time.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}
