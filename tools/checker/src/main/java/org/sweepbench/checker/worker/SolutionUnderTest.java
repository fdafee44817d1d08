package org.sweepbench.checker.worker;

import java.time.Duration;
import java.util.function.Function;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.RunFailedException;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.Rule;
import org.sweepbench.solutions.load.Solution;

/**
 * Makes test clicks with one solution, and charges it for its {@link CallReply#work work}. Each part of a check, such as a stage,
 * gets an amount of its own. Neither a busy machine nor the checker's own effort uses any of it.
 */
public final class SolutionUnderTest {

    private final Solution solution;
    private final Function<CallRequest, CallReply> worker;
    private final Budget budget;
    private Duration left;

    public SolutionUnderTest(Solution solution, Function<CallRequest, CallReply> worker, Budget budget) {
        this.solution = solution;
        this.worker = worker;
        this.budget = budget;
        left = budget.forAStage();
    }

    public Solution solution() {
        return solution;
    }

    public Rule rule() {
        return Rule.of(solution.signature());
    }

    public Budget budget() {
        return budget;
    }

    public void startPart() {
        startPart(budget.forAStage());
    }

    public void startPart(Duration time) {
        left = time;
    }

    public boolean hasTime() {
        return !left.isNegative();
    }

    public CheckedClick click(TestClick test, CallMode mode) {
        return click(test, mode, budget.forACall());
    }

    /** Throws a {@link BadInputException} if it cannot be called. The caller sees to it that it {@link #hasTime}. */
    public CheckedClick click(TestClick test, CallMode mode, Duration limit) {

        Rule rule = mode == CallMode.REFERENCE ? Rule.EXERCISE : rule();
        int[][] numbers = test.numbers();
        int[][] before = rule.play(numbers, test.earlier());
        int[][] given = test.prepared() ? rule.play(numbers, test.clicksGiven()) : before;
        CallReply reply = worker.apply(new CallRequest(mode, limit, test.prepared(), given, test.clicksMade()));
        left = left.minus(reply.work());
        if (reply.result().kind() == CallResult.Kind.NO_THREAD) {
            throw new RunFailedException("the machine would grant no more threads: it "
                    + reply.result().detail());
        }
        if (reply.result().kind() == CallResult.Kind.UNCALLABLE) {
            throw new BadInputException("cannot be called, because setting up its class "
                    + reply.result().detail() + "; its constructor and its static fields must work without any input");
        }
        return new CheckedClick(
                rule, test, numbers, before, rule.play(numbers, test.allClicks()), reply.result(), reply.work());
    }
}
