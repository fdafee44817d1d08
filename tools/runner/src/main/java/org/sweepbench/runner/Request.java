package org.sweepbench.runner;

import static org.sweepbench.platform.message.BadInputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.board.Shape;
import org.sweepbench.runner.machine.JvmSpec;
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
}
