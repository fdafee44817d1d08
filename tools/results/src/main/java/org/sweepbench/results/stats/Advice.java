package org.sweepbench.results.stats;

import java.util.List;
import java.util.Optional;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.stats.Lead.Standing;

/**
 * Which strategy a ranking speaks for: the fastest, or the simplest that is level with it. A wide interval shows nothing, so
 * noise never promotes a strategy. The registry lists the simplest first, and users' solutions come last.
 *
 * @param rivals the other strategies that the choice is not ahead of, fastest first
 */
public record Advice(String choice, String fastest, List<String> rivals) {
    /** Nothing unless two strategies finished. Where {@code parallel} is {@code adaptive}, it is never the choice. */
    public static Optional<Advice> of(Race race, Ranking ranking) {
        List<String> ranked =
                ranking.finishers().stream().filter(race::isStrategy).toList();
        if (ranked.size() < 2) {
            return Optional.empty();
        }
        boolean twins =
                ranked.contains(Contenders.DEFAULT) && race.withoutThreads().containsAll(ranking.tasks());
        List<String> eligible = ranked.stream()
                .filter(name -> !(twins && name.equals(Contenders.PARALLEL)))
                .toList();
        String fastest = eligible.get(0);
        String choice = eligible.stream()
                .filter(name -> name.equals(fastest) || ranking.is(name, Standing.LEVEL, fastest))
                .min(Race.ORDER)
                .orElseThrow();
        return Optional.of(new Advice(
                choice,
                fastest,
                ranked.stream()
                        .filter(name -> !name.equals(choice) && !ranking.is(choice, Standing.AHEAD, name))
                        .toList()));
    }
}
