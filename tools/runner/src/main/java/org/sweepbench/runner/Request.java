package org.sweepbench.runner;

import static org.sweepbench.platform.message.BadInputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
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
import org.sweepbench.bench.workload.Size;
import org.sweepbench.board.Shape;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.results.Privacy;
import org.sweepbench.results.RunFacts;
import org.sweepbench.runner.forks.Effort;
import org.sweepbench.runner.machine.CompiledCode;
import org.sweepbench.runner.machine.Jvm;
import org.sweepbench.runner.machine.JvmSpec;
import org.sweepbench.runner.machine.PeersJar;
import org.sweepbench.runner.machine.ThisMachine;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.runner.plan.Limits;
import org.sweepbench.runner.plan.Plan;

/**
 * The options of {@code compare}, which are refused here if they do not fit together. An empty list or a null means that
 * the user did not choose.
 *
 * @param solutionFiles the solutions to race, beside any of the ladder
 * @param ladder the solutions to race as rungs, from the lowest
 * @param trusted whether the solutions may call anything
 * @param replace whether to write over what the folder holds
 * @param arguments the command line, which the results record
 */
public record Request(
        Plan.Scope scope,
        boolean peers,
        List<String> contenders,
        List<Shape> shapes,
        List<Size> sizes,
        UserBoards boards,
        List<Path> solutionFiles,
        List<Path> ladder,
        boolean trusted,
        @Nullable Integer forks,
        long seed,
        List<String> jvmArgs,
        List<JvmSpec> otherJvms,
        @Nullable Integer timeoutSeconds,
        @Nullable String reference,
        List<String> profilers,
        Path out,
        boolean replace,
        List<String> arguments) {

    public Request {
        contenders = contenders.stream().map(String::strip).toList();
        solutionFiles = Stream.concat(ladder.stream(), solutionFiles.stream()).toList();
        List<String> known = Stream.concat(Contenders.all().stream(), Entrants.labels(solutionFiles).stream())
                .toList();
        Stream.concat(contenders.stream(), Stream.ofNullable(reference))
                .forEach(name -> Limits.checkContender(name, known));
        require(forks == null || forks >= 1, "--forks must be at least 1");
        require(timeoutSeconds == null || timeoutSeconds >= 1, "--timeout must be at least 1");

        boolean huge = scope == Plan.Scope.HUGE;
        boolean chooses = peers
                || !otherJvms.isEmpty()
                || !boards.given().isEmpty()
                || !shapes.isEmpty()
                || !contenders.isEmpty()
                || !solutionFiles.isEmpty()
                || reference != null;
        require(!(huge && chooses), "--huge is a run of its own, and takes no choice of contenders, shapes or JVMs");
        if (!huge) {
            sizes.forEach(Limits::checkSize);
        }
        if (!boards.given().isEmpty()) {
            Limits.checkBoardIsAlone(!shapes.isEmpty() || !sizes.isEmpty());
        }
    }

    /** The Java files of a folder, in the order of their names. */
    public static List<Path> rungsIn(Path folder) throws IOException {
        require(Files.isDirectory(folder), folder + ": is no folder, and --ladder takes a folder of solutions");
        List<Path> rungs = solutionsAt(folder);
        require(rungs.size() > 1, folder + ": a ladder needs at least two Java files");
        return rungs;
    }

    /** A file, or the Java files of a folder in the order of their names. */
    public static List<Path> solutionsAt(Path given) throws IOException {
        if (!Files.isDirectory(given)) {
            return List.of(given);
        }
        try (Stream<Path> files = Files.list(given)) {
            List<Path> found = files.filter(
                            file -> String.valueOf(file.getFileName()).matches("[^.].*\\.java"))
                    .sorted()
                    .toList();
            require(!found.isEmpty(), given + ": has no Java file");
            return found;
        }
    }

    /** The JVM of every fork. A huge board gets its small heap, unless the user has chosen one. */
    Jvm jvm(Path scratch) throws IOException {
        boolean needsPeers = peers
                || Stream.concat(contenders.stream(), Stream.ofNullable(reference))
                        .anyMatch(Contenders.PEERS::contains);
        Jvm jvm = Jvm.of(ChildJvm.ownJava(), jvmArgs, needsPeers ? List.of(PeersJar.find()) : List.of(), scratch);
        if (scope != Plan.Scope.HUGE || jvm.facts().flags().stream().anyMatch(flag -> flag.startsWith("-Xmx"))) {
            return jvm;
        }
        return Jvm.of(jvm.java(), jvm.argsAfter(HugeBoard.HEAP), jvm.jars(), scratch);
    }

    Effort effort() {
        return new Effort(timeoutSeconds == null ? null : Duration.ofSeconds(timeoutSeconds));
    }

    Plan plan(List<UserBoards.Saved> own, List<Entrant> entrants, Map<String, Jvm> jvms) {
        List<String> named = contenders.isEmpty() && !ladder.isEmpty() && scope == Plan.Scope.QUICK
                ? Plan.BFS_AND_DEFAULT
                : contenders;

        return new Plan(
                scope,
                peers,
                named,
                own.isEmpty() || scope == Plan.Scope.FULL
                        ? shapes.stream().map(Shape::name).toList()
                        : own.stream().map(UserBoards.Saved::shape).toList(),
                sizes,
                own.stream().collect(Collectors.toMap(UserBoards.Saved::shape, UserBoards.Saved::size)),
                entrants,
                reference,
                jvms.keySet().stream().skip(1).toList());
    }

    RunFacts facts(Plan plan, List<UserBoards.Saved> own, Jvm jvm) throws IOException {
        List<String> inputs = new ArrayList<>();
        own.forEach(board -> inputs.addAll(board.identity()));
        for (Entrant entrant : plan.solutions()) {
            inputs.add(entrant.label() + " "
                    + CompiledCode.ofAll(entrant.solution().classPath().stream()
                            .map(Path::of)
                            .toList()));
        }
        return new RunFacts(
                RunFacts.VERSION,
                UUID.randomUUID().toString(),
                RecordedCommand.of(arguments),
                plan.scope() + " " + hash(Arrays.asList(plan.races(), forks, reference, profilers)),
                LocalDate.now(ZoneOffset.UTC).toString(),
                ThisMachine.commit(),
                CompiledCode.ofBuild(jvm.jars()),
                seed,
                ThisMachine.describe(),
                ThisMachine.jvm(),
                jvm.recordedFlags(),
                false,
                0,
                own.isEmpty() ? null : own.stream().map(UserBoards.Saved::name).collect(Collectors.joining(", ")),
                inputs.isEmpty() ? null : hash(inputs),
                jvm.facts().overflowSide(),
                List.of(),
                List.of(),
                reference,
                profilers.stream().map(Privacy::withoutFolders).toList(),
                Entrants.labels(solutionFiles).subList(0, ladder.size()),
                List.of(),
                List.of(),
                plan.solutions().stream()
                        .filter(Entrant::hasOwnLayout)
                        .map(Entrant::label)
                        .toList());
    }

    static String hash(Object text) {
        return DigestUtils.sha256Hex(text.toString()).substring(0, 12);
    }
}
