package org.sweepbench.runner;

import static org.sweepbench.platform.message.BadInputException.require;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.runner.forks.Profilers;
import org.sweepbench.runner.machine.JvmSpec;
import org.sweepbench.runner.plan.Choices;
import org.sweepbench.runner.plan.Choices.Scope;
import org.sweepbench.runner.plan.Limits;

/**
 * The options of {@code compare}, which are refused here if they do not fit together. A null means that the user did not choose.
 *
 * @param timeout how long a fork may work on one case
 * @param replace whether to write over what the folder holds
 * @param arguments the command line, which the results record
 */
public record Request(
        Choices choices,
        UserBoards boards,
        UserSolutions solutions,
        @Nullable Integer forks,
        long seed,
        List<String> jvmArgs,
        List<JvmSpec> otherJvms,
        @Nullable Duration timeout,
        Profilers profilers,
        Path out,
        boolean replace,
        List<String> arguments) {
    public Request {
        List<String> known = Stream.concat(Contenders.all().stream(), solutions.labels().stream())
                .toList();
        choices.allNamed().forEach(name -> Limits.checkContender(name, known));
        require(forks == null || forks >= 1, "--forks must be at least 1");
        require(timeout == null || timeout.toSeconds() >= 1, "--timeout must be at least 1");
        if (choices.scope() == Scope.HUGE) {
            boolean chooses = choices.peers()
                    || choices.allNamed().findAny().isPresent()
                    || Stream.of(otherJvms, boards.given(), choices.shapes(), solutions.files())
                            .anyMatch(list -> !list.isEmpty());
            require(!chooses, "--huge is a run of its own, and takes no choice of contenders, shapes or JVMs");
        } else {
            choices.sizes().forEach(Limits::checkSize);
        }
        if (!boards.given().isEmpty()) {
            Limits.checkBoardIsAlone(
                    !choices.shapes().isEmpty() || !choices.sizes().isEmpty());
        }
    }
}
