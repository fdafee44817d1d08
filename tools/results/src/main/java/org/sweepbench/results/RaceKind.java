package org.sweepbench.results;

import java.util.List;
import java.util.function.Function;
import org.sweepbench.bench.contender.Classic;

/** The question that a race asks. A report has a section for each race, in this order. */
public enum RaceKind {
    /** How do the contenders rank on one click? A run has at most one such race, and its report opens with it. */
    MAIN,
    /** How far does each classic's time depend on the way that it is written? */
    SPELLINGS,
    /** Where does each classic win? */
    CLASSICS,
    /** Which classic is the fastest at each size and density? */
    GRID,
    /** Does the ranking hold on other JVMs? */
    JVMS,
    /** What does each rung gain on the one below? */
    LADDER,
    /** How do they rank at another size, or on a user's boards? */
    CLICKS,
    /** How does the time grow with the board? */
    SIZES,
    /** How does it change with the density of mines, at one size? */
    DENSITIES,
    /** How do they do on boards that have nothing in common? */
    BOARDS,
    /** Does set-up pay, if every opening is clicked? */
    EVERY_OPENING,
    /** Whatever the descriptor of its one benchmark class says. */
    BENCHMARK;

    boolean isAskedBy(List<Case> cases) {
        Function<Function<Case, Object>, Boolean> varies =
                key -> Case.by(key, cases).size() > 1;
        return switch (this) {
            case SPELLINGS -> cases.stream().anyMatch(of -> Classic.isSpelling(of.contender()));
            case CLASSICS -> varies.apply(Case::contender) && varies.apply(Case::task);
            case GRID -> varies.apply(Case::contender) && varies.apply(Case::size);
            case JVMS -> varies.apply(of -> of.task().jvm());
            case SIZES -> varies.apply(Case::size);
            case DENSITIES -> varies.apply(Case::shape);
            default -> !cases.isEmpty();
        };
    }
}
