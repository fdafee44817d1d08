package org.sweepbench.runner;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IORunnable;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Case;
import org.sweepbench.results.Run;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.files.JmhReader;
import org.sweepbench.results.files.JmhWriter;
import org.sweepbench.results.files.RunFile;
import org.sweepbench.runner.forks.RoundRunner;
import org.sweepbench.runner.plan.Choices.Scope;

/** A comparison's folder. After each round, it holds the whole {@link Ledger}. */
final class RunFolder {
    private final Path folder;
    private final Map<String, JmhWriter.Vm> jvms;
    private final Ledger ledger = new Ledger();
    private RunFacts facts;
    private Instant started;
    private boolean saved;
    private IORunnable makeRoom = IORunnable.noop();

    RunFolder(Path folder, RunFacts facts, Map<String, JmhWriter.Vm> jvms, Instant started) {
        this.folder = folder;
        this.started = started;
        this.facts = facts;
        this.jvms = jvms;
    }

    /**
     * Decides what becomes of what the folder holds. An interrupted {@code --full} run is resumed, and any other run is
     * moved aside with its report, though not until there is something to save. A file in the way that is no part of a run
     * is refused. With {@code replace}, all of those are written over.
     */
    void claim(List<Case> planned, boolean replace, List<Path> report, Consumer<String> say) {
        OutputFiles.checkFolder(folder);
        Optional<EarlierRun> found = EarlierRun.in(folder);
        if (replace) {
            found.ifPresent(earlier -> makeRoom = earlier::delete);
            return;
        }
        if (found.filter(earlier ->
                        !earlier.run().log().complete() && isFull(earlier.run().facts()))
                .isPresent()) {
            resume(found.orElseThrow().run());
            return;
        }
        List<Path> own = found.map(EarlierRun::files).orElse(List.of());
        OutputFiles.checkOurs(
                EarlierRun.filesOf(folder, facts.profilers().isEmpty() ? Stream.of() : planned.stream()), own);
        found.ifPresent(
                earlier -> makeRoom = () -> say.accept("moved the earlier run to " + earlier.moveAside(report)));
    }

    /** When the run would have started, had it never been interrupted. */
    Instant started() {
        return started;
    }

    Ledger ledger() {
        return ledger;
    }

    /** Whether the folder's files are this run's, and have something to report. */
    boolean hasResults() {
        return saved && !ledger.isEmpty();
    }

    /** {@code run.json} comes last, so every round that it lists is whole. */
    void save(boolean complete) throws IOException {
        if (!saved) {
            makeRoom.run();
        }
        saved = true;
        OutputFiles.write(
                folder.resolve(JmhReader.FILE_NAME),
                new JmhWriter(facts, jvms, RoundRunner.TURN_MILLIS).textOf(ledger.timings()));
        OutputFiles.write(
                folder.resolve(RunFile.NAME),
                RunFile.textOf(new Run(facts, ledger.log(complete, Duration.between(started, Instant.now())))));
    }

    private void resume(Run earlier) {
        BadInputException.require(
                circumstances(earlier.facts()).equals(circumstances(facts)),
                folder + ": holds an interrupted run of '" + earlier.facts().command() + "' at commit "
                        + earlier.facts().commit()
                        + "; repeat that with the same build to finish it, or choose another --out, or give --replace");
        facts = earlier.facts();
        started = started.minusSeconds(earlier.log().seconds());
        saved = true;
        ledger.resume(earlier.log(), JmhReader.forksIn(folder.resolve(JmhReader.FILE_NAME)));
    }

    private static List<Object> circumstances(RunFacts run) {
        return List.of(
                run.settings(),
                run.build(),
                run.machine(),
                run.jvm(),
                run.jvmArgs(),
                run.seed(),
                String.valueOf(run.inputs()));
    }

    private static boolean isFull(RunFacts run) {
        return run.settings().startsWith(Scope.FULL.name());
    }
}
