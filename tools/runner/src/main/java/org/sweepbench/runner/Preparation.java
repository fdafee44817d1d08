package org.sweepbench.runner;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.HugeBoard;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Case;
import org.sweepbench.results.Privacy;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.Task;
import org.sweepbench.results.files.JmhWriter;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.forks.RunBoards;
import org.sweepbench.runner.machine.CompiledCode;
import org.sweepbench.runner.machine.Jvm;
import org.sweepbench.runner.machine.JvmProbe;
import org.sweepbench.runner.machine.JvmSpec;
import org.sweepbench.runner.machine.PeersJar;
import org.sweepbench.runner.machine.ThisMachine;
import org.sweepbench.runner.plan.Choices;
import org.sweepbench.runner.plan.Choices.Scope;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.runner.plan.Memory;
import org.sweepbench.runner.plan.OwnBoard;
import org.sweepbench.runner.plan.Plan;
import org.sweepbench.runner.turns.Assignment;

/**
 * What a {@link Request} comes to, once its boards are read, its JVMs tried and its solutions checked.
 *
 * @param jvms by their names in the results, with the run's own first
 */
public record Preparation(Request request, Plan plan, Map<String, Jvm> jvms, RunBoards boards) {
    public static Preparation of(Request request, Path scratch, Progress progress) throws IOException {
        RunBoards boards = new RunBoards(scratch, request.seed());
        List<OwnBoard> own = request.boards().saveTo(boards, progress::warn);
        Map<String, Jvm> jvms = JvmSpec.start(ownJvm(request), request.otherJvms());
        UserSolutions solutions = request.solutions();
        Plan plan = new Plan(
                request.choices(),
                own,
                solutions.admit(scratch, progress),
                solutions.labels().subList(0, solutions.rungs()),
                jvms.keySet().stream().skip(1).toList());
        BadInputException.require(!plan.cases().isEmpty(), "this run has no case with those contenders and shapes");
        return new Preparation(request, plan, jvms, boards);
    }

    /** The job of some cases that share a fork. */
    public Job job(List<Case> cases) throws IOException {
        Case first = cases.get(0);
        Assignment assignment =
                boards.assign(first.contender(), cases.stream().map(Case::task).toList(), plan.solutions());
        return Job.of(assignment, jvmNamed(first.task().jvm()), request.timeout());
    }

    /** The forks of a round may take half of the machine's. */
    Memory memory() {
        List<JvmProbe.Facts> all = jvms.values().stream().map(Jvm::facts).toList();
        return new Memory(
                ThisMachine.memory() / 2,
                all.stream().mapToLong(JvmProbe.Facts::heapBytes).max().orElseThrow(),
                all.stream().mapToLong(JvmProbe.Facts::mostHeapBytes).min().orElseThrow());
    }

    /** The JVMs as results record them, by their names. */
    public Map<String, JmhWriter.Vm> vms() {
        return jvms.keySet().stream()
                .collect(Collectors.toMap(name -> name, name -> jvmNamed(name).describe()));
    }

    private Jvm jvmNamed(String name) {
        return Objects.requireNonNull(jvms.get(name));
    }

    /** A huge board gets its small heap, unless the user has chosen one. */
    private static Jvm ownJvm(Request request) throws IOException {
        Choices choices = request.choices();
        boolean needsPeers = choices.peers() || choices.allNamed().anyMatch(Contenders.peers()::contains);
        Jvm jvm = Jvm.of(ChildJvm.ownJava(), request.jvmArgs(), needsPeers ? List.of(PeersJar.find()) : List.of());
        if (choices.scope() != Scope.HUGE || jvm.facts().flags().stream().anyMatch(flag -> flag.startsWith("-Xmx"))) {
            return jvm;
        }
        return Jvm.of(jvm.java(), jvm.argsAfter(HugeBoard.HEAP), jvm.jars());
    }

    public RunFacts facts() throws IOException {
        Jvm jvm = jvmNamed(Task.OWN_JVM);
        List<OwnBoard> own = plan.ownBoards();
        Choices choices = request.choices();
        List<String> profilers = request.profilers().specs();
        return new RunFacts(
                UUID.randomUUID().toString(),
                RecordedCommand.of(request.arguments()),
                choices.scope() + " "
                        + hash(Arrays.asList(plan.heats(), request.forks(), choices.reference(), profilers)),
                LocalDate.now(ZoneOffset.UTC).toString(),
                ThisMachine.commit(),
                CompiledCode.ofBuild(jvm.jars()),
                request.seed(),
                ThisMachine.describe(),
                jvm.facts().vmName() + " " + jvm.facts().jdkVersion(),
                jvm.recordedFlags(),
                own.isEmpty() ? null : own.stream().map(OwnBoard::name).collect(Collectors.joining(", ")),
                hashOfInputs(own, plan.solutions()),
                jvm.facts().overflowSide(),
                choices.reference(),
                profilers.stream().map(Privacy::withoutFolders).toList(),
                plan.ladder(),
                plan.solutions().stream()
                        .filter(Entrant::hasOwnLayout)
                        .map(Entrant::label)
                        .toList(),
                plan.races());
    }

    static @Nullable String hashOfInputs(List<OwnBoard> boards, List<Entrant> solutions) throws IOException {
        List<String> inputs = new ArrayList<>();
        boards.forEach(board -> inputs.addAll(board.identity()));
        for (Entrant entrant : solutions) {
            inputs.add(entrant.label() + " "
                    + CompiledCode.ofAll(entrant.solution().classPath().stream()
                            .map(Path::of)
                            .toList()));
        }
        return inputs.isEmpty() ? null : hash(inputs);
    }

    static String hash(Object text) {
        return DigestUtils.sha256Hex(text.toString()).substring(0, 12);
    }
}
