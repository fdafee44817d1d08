package org.sweepbench.runner;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.UserBoard;
import org.sweepbench.boards.files.OutputFiles;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.checker.child.ExitHook;
import org.sweepbench.checker.child.TempFolder;
import org.sweepbench.results.Case;
import org.sweepbench.results.JmhFile;
import org.sweepbench.results.Json;
import org.sweepbench.results.RunFacts;

/** Works through a plan's cases. After each, the output folder holds all that was measured so far. */
public final class Comparison {
    private final Path folder;
    private final RunFacts facts;
    private final ArrayNode measured = Json.MAPPER.createArrayNode();
    private final List<RunFacts.Failure> failures = new ArrayList<>();
    private final List<RunFacts.Counts> counts = new ArrayList<>();
    private final CompletableFuture<Boolean> stopping = new CompletableFuture<>();

    private Comparison(Path folder, RunFacts facts) {
        this.folder = folder;
        this.facts = facts;
    }

    /** Measures, and then calls {@code report}. Returns whether anything was measured. */
    @SuppressWarnings("try")
    public static boolean run(Request request, Progress progress, Runnable report) throws IOException {
        boolean needsPeers = request.peers() || !Collections.disjoint(request.contenders(), Contenders.PEERS);
        List<Path> classPath = needsPeers ? List.of(PeersJar.find()) : List.of();
        try (TempFolder scratch = new TempFolder()) {
            int[][] board = request.field();
            if (board != null) {
                UserBoard.save(board, scratch.path());
            }
            List<Entrant> entrants = Entrants.admit(request.solutionFiles(), scratch.path(), progress);
            Plan plan = request.plan(entrants);
            BadInputException.require(!plan.cases().isEmpty(), "--full has no case with those contenders and shapes");
            Effort effort = Effort.of(plan.scope(), request.forks(), request.seed(), request.jvmArgs());
            Comparison comparison = new Comparison(request.out(), request.facts(plan, effort));
            OutputFiles.checkFolder(request.out());
            progress.begin(effort, comparison.resume());
            Duration timeout = request.timeoutSeconds() == null ? null : Duration.ofSeconds(request.timeoutSeconds());
            CaseRunner runner = new CaseRunner(effort, scratch.path(), entrants, classPath, timeout);
            try (MachineLock lock = new MachineLock()) {
                comparison.measureAll(plan.cases(), runner, new WorkCounter(request.seed(), board), progress, report);
            }
            return !comparison.measured.isEmpty();
        }
    }

    /**
     * Takes up an interrupted {@code --full} run in the folder, and returns how many cases it had measured. A different
     * run refuses to overwrite it, since it may hold an hour's work.
     */
    private int resume() {
        RunFacts earlier = RunFacts.in(folder).orElse(null);
        if (earlier == null || earlier.complete() || !earlier.settings().startsWith(Plan.Scope.FULL.name())) {
            return 0;
        }
        if (!earlier.settings().equals(facts.settings())
                || !earlier.commit().equals(facts.commit())
                || !earlier.machine().equals(facts.machine())
                || !earlier.jvm().equals(facts.jvm())) {
            throw new BadInputException(
                    folder + ": holds an interrupted run of '" + earlier.command() + "' at commit " + earlier.commit()
                            + "; repeat that here to finish it, or choose another --out, or delete its run.json");
        }
        JmhFile.readJson(folder.resolve(JmhFile.FILE_NAME)).forEach(measured::add);
        counts.addAll(earlier.counts());
        return measured.size();
    }

    /** Measures what is not measured yet, and then calls {@code report}: also after Ctrl-C, before the JVM ends. */
    @SuppressWarnings("try")
    private void measureAll(
            List<Case> cases, CaseRunner runner, WorkCounter counter, Progress progress, Runnable report)
            throws IOException {
        Set<Case> done = measured.valueStream().map(JmhFile::caseOf).collect(Collectors.toSet());
        List<Case> left = cases.stream().filter(of -> !done.contains(of)).toList();
        CompletableFuture<Boolean> reported = new CompletableFuture<>();
        Runnable onCtrlC = () -> {
            stopping.complete(true);
            runner.stop();
            reported.join();
        };
        try (ExitHook hook = new ExitHook(onCtrlC)) {
            for (int i = 0; i < left.size() && !stopping.isDone(); i++) {
                progress.starting(i, left.size(), left.get(i));
                measure(left.get(i), runner, counter, progress, i == left.size() - 1);
            }
            progress.finish(stopping.isDone(), measured.size(), cases.size());
            if (!measured.isEmpty() || !failures.isEmpty()) {
                report.run();
            }
        } finally {
            reported.complete(true);
        }
    }

    private void measure(Case of, CaseRunner runner, WorkCounter counter, Progress progress, boolean last)
            throws IOException {
        try {
            measured.add(runner.measure(of));
            counter.count(of).ifPresent(counts::add);
        } catch (CaseRunner.CaseFailed | IOException e) {
            // Ctrl-C reaches the forks too, and may end one before it reaches this JVM. That is no failure of the case.
            if (stopping.copy()
                    .completeOnTimeout(false, 300, TimeUnit.MILLISECONDS)
                    .join()) {
                return;
            }
            failures.add(new RunFacts.Failure(of, String.valueOf(e.getMessage())));
            progress.failed(of, String.valueOf(e.getMessage()));
        }
        OutputFiles.write(folder.resolve(JmhFile.FILE_NAME), Json.pretty(measured));
        OutputFiles.write(folder.resolve(RunFacts.FILE_NAME), Json.pretty(facts.with(last, failures, counts)));
    }
}
