package org.sweepbench.runner;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.HugeBoard;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.board.Shape;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.results.Privacy;
import org.sweepbench.results.RunFacts;
import org.sweepbench.runner.machine.CompiledCode;
import org.sweepbench.runner.machine.Jvm;
import org.sweepbench.runner.machine.JvmSpec;
import org.sweepbench.runner.machine.PeersJar;
import org.sweepbench.runner.machine.ThisMachine;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.runner.plan.Plan;

/**
 * What a {@link Request} comes to, once its boards are read, its JVMs tried and its solutions checked.
 *
 * @param jvms by their names in the results, with the run's own first
 */
record Preparation(Plan plan, Map<String, Jvm> jvms, RunFacts facts) {
    static Preparation of(Request request, Venue venue, Progress progress) throws IOException {
        List<UserBoards.Saved> own = request.boards().saveTo(venue.boards(), progress::warn);
        Jvm jvm = ownJvm(request);
        Map<String, Jvm> jvms = JvmSpec.start(jvm, request.otherJvms());
        Plan plan = new Plan(
                request.scope(),
                request.peers(),
                request.contenders(),
                own.isEmpty() || request.scope() == Plan.Scope.FULL
                        ? request.shapes().stream().map(Shape::name).toList()
                        : own.stream().map(saved -> saved.board().shape()).toList(),
                request.sizes(),
                own.stream().map(UserBoards.Saved::board).toList(),
                Entrants.admit(request.solutionFiles(), request.trusted(), venue.scratch(), progress),
                Entrants.labels(request.solutionFiles())
                        .subList(0, request.ladder().size()),
                request.reference(),
                jvms.keySet().stream().skip(1).toList());
        return new Preparation(plan, jvms, factsOf(request, plan, own, jvm));
    }

    /** A huge board gets its small heap, unless the user has chosen one. */
    private static Jvm ownJvm(Request request) throws IOException {
        boolean needsPeers = request.peers()
                || Stream.concat(request.contenders().stream(), Stream.ofNullable(request.reference()))
                        .anyMatch(Contenders.peers()::contains);
        Jvm jvm = Jvm.of(ChildJvm.ownJava(), request.jvmArgs(), needsPeers ? List.of(PeersJar.find()) : List.of());
        if (request.scope() != Plan.Scope.HUGE
                || jvm.facts().flags().stream().anyMatch(flag -> flag.startsWith("-Xmx"))) {
            return jvm;
        }
        return Jvm.of(jvm.java(), jvm.argsAfter(HugeBoard.HEAP), jvm.jars());
    }

    private static RunFacts factsOf(Request request, Plan plan, List<UserBoards.Saved> own, Jvm jvm)
            throws IOException {
        return new RunFacts(
                UUID.randomUUID().toString(),
                RecordedCommand.of(request.arguments()),
                plan.scope() + " "
                        + hash(Arrays.asList(plan.heats(), request.forks(), request.reference(), request.profilers())),
                LocalDate.now(ZoneOffset.UTC).toString(),
                ThisMachine.commit(),
                CompiledCode.ofBuild(jvm.jars()),
                request.seed(),
                ThisMachine.describe(),
                ThisMachine.jvm(),
                jvm.recordedFlags(),
                own.isEmpty() ? null : own.stream().map(UserBoards.Saved::name).collect(Collectors.joining(", ")),
                hashOfInputs(own, plan.solutions()),
                jvm.facts().overflowSide(),
                request.reference(),
                request.profilers().stream().map(Privacy::withoutFolders).toList(),
                plan.ladder(),
                plan.solutions().stream()
                        .filter(Entrant::hasOwnLayout)
                        .map(Entrant::label)
                        .toList(),
                plan.races());
    }

    static @Nullable String hashOfInputs(List<UserBoards.Saved> boards, List<Entrant> solutions) throws IOException {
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
