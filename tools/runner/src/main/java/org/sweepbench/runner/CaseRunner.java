package org.sweepbench.runner;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.workload.UserBoard;
import org.sweepbench.boards.message.Text;
import org.sweepbench.checker.child.ChildJvm;
import org.sweepbench.results.Case;
import org.sweepbench.results.Json;

/** Measures one case at a time, each in a {@link CaseHost} with a deadline. */
final class CaseRunner {
    private static final int LONGEST_CAUSE = 300;

    /** A case that gave no timing. The message is its cause. */
    static final class CaseFailed extends Exception {
        private static final long serialVersionUID = 1;

        CaseFailed(String cause) {
            super(Text.shorten(cause, LONGEST_CAUSE));
        }
    }

    private final Effort effort;
    private final Path scratch;
    private final List<Entrant> solutions;
    private final List<Path> moreClassPath;
    private final @Nullable Duration timeout;
    private volatile @Nullable Process running;
    private volatile boolean stopped;

    /** The hosts work in the scratch folder, which also holds the user's board. A null timeout lets each case's size set its deadline. */
    CaseRunner(
            Effort effort,
            Path scratch,
            List<Entrant> solutions,
            List<Path> moreClassPath,
            @Nullable Duration timeout) {
        this.effort = effort;
        this.scratch = scratch;
        this.solutions = solutions;
        this.moreClassPath = moreClassPath;
        this.timeout = timeout;
    }

    /** Returns the case's element of JMH's JSON. */
    JsonNode measure(Case of) throws IOException, CaseFailed {
        Entrant solution = solutions.stream()
                .filter(entrant -> entrant.label().equals(of.contender()))
                .findAny()
                .orElse(null);
        if (solution != null && solution.slow() && !solution.survives(of.size())) {
            throw new CaseFailed(
                    "not tried: its check ran out of time past " + solution.safeSide() + "x" + solution.safeSide());
        }
        Case asked = solution == null ? of : of.task().by(Entrant.PARAMETER);
        Path folder = Files.createTempDirectory(scratch, "case");
        List<String> inputFlags = new ArrayList<>(List.of("-D" + UserBoard.FOLDER_PROPERTY + "=" + scratch));
        if (solution != null) {
            inputFlags.add(EntrantSource.flagFor(solution, folder));
        }
        Json.MAPPER.writeValue(folder.resolve(CaseHost.JOB).toFile(), new CaseHost.Job(asked, effort, inputFlags));
        // The host only waits, so it gets no optimising compiler to compete with the fork.
        Process host = ChildJvm.command(
                        List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Djmh.ignoreLock=true"),
                        moreClassPath,
                        CaseHost.class,
                        List.of())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        running = host;
        Duration deadline = timeout != null ? timeout : effort.deadline(of);
        if (!ChildJvm.await(host, stopped ? Duration.ZERO : deadline)) {
            throw new CaseFailed("did not finish within " + deadline.toSeconds() + " s");
        }

        if (Files.exists(folder.resolve(CaseHost.CAUSE))) {
            throw new CaseFailed(Text.oneLine(Files.readString(folder.resolve(CaseHost.CAUSE))));
        }
        JsonNode result = host.exitValue() == 0
                ? Json.MAPPER.readTree(folder.resolve(CaseHost.RESULT).toFile()).path(0)
                : null;
        if (!(result instanceof ObjectNode element)) {
            throw new CaseFailed("JMH ended with status " + host.exitValue() + " and no result");
        }
        if (solution != null) {
            element.withObjectProperty("params").put("strategy", solution.label());
        }
        return withoutPaths(element);
    }

    /** Ends the case that is running, and any that starts later. Any thread may call this. */
    void stop() {
        stopped = true;
        Process host = running;
        if (host != null) {
            ChildJvm.kill(host);
        }
    }

    /** Results are made to be shared, so they name no folder of this machine. */
    private static JsonNode withoutPaths(ObjectNode result) {
        result.withArray("jvmArgs").removeIf(arg -> arg.asText().startsWith("-Dsweepbench."));
        return result.put("jvm", "java");
    }
}
