package org.sweepbench.results.stats;

import java.util.List;
import java.util.Optional;
import org.sweepbench.bench.contender.Contenders;

/**
 * Which strategy a race speaks for: the fastest, or the simplest that is shown to be within 10% of it. A wide interval
 * shows nothing, so noise never promotes a strategy. The registry lists the simplest first, and users' solutions come last.
 *
 * @param rivals the other strategies that are not shown to be slower than the choice, fastest first
 */
public record Advice(String choice, String fastest, List<String> rivals) {
    /** How much longer a simpler strategy may take. */
    public static final double CLOSE_ENOUGH = 1.1;

    /** Nothing if no strategy finished the race. Where {@code parallel} is {@code adaptive}, it goes by that name. */
    public static Optional<Advice> of(Race race) {
        List<String> finishers = race.finishers();
        boolean twins =
                finishers.contains(Contenders.DEFAULT) && race.withoutThreads().containsAll(race.commonTasks());
        List<String> ranked = finishers.stream()
                .filter(name -> race.isStrategy(name) && !(twins && name.equals(Contenders.PARALLEL)))
                .toList();
        return ranked.stream().findFirst().map(fastest -> {
            String choice = ranked.stream()
                    .filter(name ->
                            name.equals(fastest) || lead(race, fastest, name).high() <= CLOSE_ENOUGH)
                    .min(Race.ORDER)
                    .orElseThrow();
            return new Advice(
                    choice,
                    fastest,
                    ranked.stream()
                            .filter(name -> !name.equals(choice)
                                    && !(lead(race, choice, name).low() > 1))
                            .toList());
        });
    }

    private static Estimate lead(Race race, String contender, String other) {
        return race.meanSpeedUp(contender, other).orElseThrow();
    }
}
