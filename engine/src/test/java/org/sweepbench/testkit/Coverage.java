package org.sweepbench.testkit;

import net.jqwik.api.statistics.Statistics;

/** Makes a property fail if its generated boards seldom hold what it is meant to test. */
public final class Coverage {
    private Coverage() {}

    public static void require(String what, boolean occurred, double percent) {
        Statistics.label(what)
                .collect(occurred)
                .coverage(checker -> checker.check(true).percentage(p -> p >= percent));
    }
}
