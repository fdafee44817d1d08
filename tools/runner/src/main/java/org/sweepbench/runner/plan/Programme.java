package org.sweepbench.runner.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.sweepbench.results.Case;
import org.sweepbench.results.Lineup;
import org.sweepbench.results.RaceKind;

/**
 * A plan as it is drawn up. A <em>heat</em> is some cases that share their forks, and so can be compared closely. A race asks one
 * question of the cases of one heat or several.
 */
final class Programme {
    final List<List<Case>> heats = new ArrayList<>();
    final List<Lineup> races = new ArrayList<>();

    /** Adds a heat, and returns its cases. */
    List<Case> heat(List<Case> cases) {
        if (!cases.isEmpty() && !heats.contains(cases)) {
            heats.add(cases);
        }
        return cases;
    }

    /** Adds a race of cases that some heat has. */
    void ask(RaceKind kind, List<Case> cases) {
        races.add(new Lineup(kind, cases));
    }

    /** Adds a race that is a heat of its own, and returns its cases. */
    List<Case> race(RaceKind kind, List<Case> cases) {
        ask(kind, cases);
        return heat(cases);
    }

    /** Adds a race for each key, such as a size. */
    void askEach(RaceKind kind, Function<Case, Object> key, List<Case> cases) {
        Case.by(key, cases).values().forEach(part -> ask(kind, part));
    }
}
