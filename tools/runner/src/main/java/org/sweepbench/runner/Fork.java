package org.sweepbench.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.sweepbench.checker.child.ChildJvm;
import org.sweepbench.results.Json;

/**
 * One plain JMH fork, which makes an iteration only when it is told to: see {@link TurnTaker}. JMH's own side of it runs
 * on a thread of this JVM, so a fork costs one new JVM and not two.
 */
final class Fork implements AutoCloseable {
    private static final String CLASS_PATH = "java.class.path";

    private final Duration deadline;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final CompletableFuture<RunResult> result = new CompletableFuture<>();
    private List<ProcessHandle> processes = List.of();
    private @Nullable Socket link;
    private long millisWorked; // by its own account, which leaves out its waits for other forks
    private long turnStart = System.nanoTime();
    private boolean working = true;
    private boolean late;

    /** Starts the JVM, and returns when it has called back or has failed. The options are given the port to call. */
    Fork(IntFunction<ChainedOptionsBuilder> options, String classPath, Duration deadline) throws IOException {
        this.deadline = deadline;
        List<ProcessHandle> others = ProcessHandle.current().children().toList();
        // JMH has no option for a fork's class path, and reads this property when it starts one.
        String ownClassPath = System.setProperty(CLASS_PATH, classPath);
        try (ServerSocket door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Runner jmh = new Runner(
                    options.apply(door.getLocalPort()).build(),
                    OutputFormatFactory.createFormatInstance(new PrintStream(output, true, UTF_8), VerboseMode.NORMAL));
            Thread host = new Thread(() -> host(jmh, door), "sweepbench-jmh");
            host.setDaemon(true);
            host.start();
            link = callBack(door);
        } finally {
            System.setProperty(CLASS_PATH, ownClassPath);
            processes = ProcessHandle.current()
                    .children()
                    .filter(child -> !others.contains(child))
                    .toList();
        }
    }

    /** Lets it make one iteration, and returns at once. A fork that has ended does nothing. */
    void startTurn() {
        endTurn();
        if (link != null) {
            working = true;
            turnStart = System.nanoTime();
            try {
                link.getOutputStream().write(0);
            } catch (IOException e) {
                // It has died, which endTurn will find.
            }
        }
    }

    /** The same, starting on the round's core. */
    void startTurn(SameCore core) {
        endTurn();
        core.wake(processes, this::startTurn);
    }

    /** Waits until it is idle: ready for another turn, or gone. */
    void endTurn() {
        if (working) {
            working = false;
            if (!saysReady()) {
                awaitExit();
            }
        }
    }

    /** What JMH printed. */
    String output() {
        return output.toString(UTF_8);
    }

    /** After its last turn: its element of JMH's JSON, or nothing if it failed. */
    Optional<ObjectNode> element() throws IOException {
        if (late || !result.isDone() || result.isCompletedExceptionally()) {
            return Optional.empty();
        }
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, UTF_8))
                .writeOut(List.of(result.join()));
        return Optional.of((ObjectNode) Json.MAPPER.readTree(json.toByteArray()).get(0));
    }

    /** Why it has no element. */
    String cause() {
        return late ? "did not finish within " + deadline.toSeconds() + " s" : FailureText.causeIn(output());
    }

    @Override
    public void close() {
        processes.forEach(ChildJvm::kill);
        processes.forEach(process -> process.onExit().join());
        IOUtils.closeQuietly(link);
        link = null;
    }

    private void host(Runner jmh, ServerSocket door) {
        try {
            result.complete(jmh.runSingle());
        } catch (RunnerException | RuntimeException | Error e) {
            output.writeBytes((FailureText.MARK + "\n" + e).getBytes(UTF_8));
            result.completeExceptionally(e);
        } finally {
            IOUtils.closeQuietly(door); // in case it never called back
        }
    }

    private @Nullable Socket callBack(ServerSocket door) {
        try {
            door.setSoTimeout(millisLeft());
            Socket socket = door.accept();
            socket.setTcpNoDelay(true);
            return socket;
        } catch (IOException e) {
            return null;
        }
    }

    private boolean saysReady() {
        try {
            if (link == null) {
                return false;
            }
            link.setSoTimeout(millisLeft());
            millisWorked = new DataInputStream(link.getInputStream()).readLong();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** An exiting JVM still works, so the next turn waits for it. */
    private void awaitExit() {
        late = !result.handle((measured, failure) -> true)
                .completeOnTimeout(false, millisLeft(), TimeUnit.MILLISECONDS)
                .join();
        close();
    }

    private int millisLeft() {
        long left = deadline.minusMillis(millisWorked)
                .minusNanos(System.nanoTime() - turnStart)
                .toMillis();
        return (int) Math.max(1, Math.min(left, Integer.MAX_VALUE));
    }
}
