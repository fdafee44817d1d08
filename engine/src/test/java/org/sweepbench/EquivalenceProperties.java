package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.sweepbench.board.Shape;
import org.sweepbench.strategy.RevealStrategy;
import org.sweepbench.testkit.Coverage;
import org.sweepbench.testkit.Scenario;
import org.sweepbench.testkit.Scenarios;
import org.sweepbench.testkit.StrategiesContract;

/** Every strategy passes the kit's contract, and the contract's boards take {@code adaptive} down each of its paths. */
class EquivalenceProperties extends StrategiesContract {
    @Override
    protected Map<String, RevealStrategy> strategies() {
        Map<String, RevealStrategy> byName = new LinkedHashMap<>();
        Strategies.names().forEach(name -> byName.put(name, Strategies.named(name)));
        return byName;
    }

    @Override
    protected void agreedOn(String generator, Scenario scenario) {
        scenario.check("uncover", Fills::uncover);
        switch (generator) {
            case "real", "walls" ->
                requirePaths(scenario, "one window alone", "several windows alone", "tiles after windows");
            case "large" ->
                requirePaths(
                        scenario,
                        "tiles after windows",
                        "alike words",
                        "there and back",
                        "strokes",
                        "cells given back one by one",
                        "cells given back at once",
                        "part of a band claimed");
            case "caves" -> requirePaths(scenario, "tiles after spans", "spans after tiles");
            case "upright" ->
                requirePaths(
                        scenario, "spans after windows", "spans and no tile", "tiles after spans", "straight through");
            case "shapes" -> {}
            default -> throw new AssertionError("no paths are listed for " + generator);
        }
    }

    /** Large enough for a click to take its first cells one by one. */
    @Provide
    Arbitrary<Scenario> vast() {
        return Scenarios.real(Arbitraries.of(1030), Arbitraries.of(2050));
    }

    @Property(tries = 8, seed = "5")
    void agreesOnFieldsTooLargeForTheCache(@ForAll("vast") Scenario scenario) {
        scenario.check("adaptive", Strategies.named("adaptive"));
        requirePaths(scenario, "several cells", "windows after cells");
    }

    /** Too few random boards take this path for a coverage check. */
    @Example
    void agreesWhereALargeOpeningStaysInSpans() {
        Scenario scenario = new Scenario(Shape.named("snake-rows").field(450, 1100, 1), 0, 0);
        strategies().forEach(scenario::check);
        assertThat(AdaptivePaths.takenIn(scenario)).contains("long spans and no tile");
    }

    private static void requirePaths(Scenario scenario, String... paths) {
        Set<String> taken = AdaptivePaths.takenIn(scenario);
        for (String path : paths) {
            Coverage.require(path, taken.contains(path), 2);
        }
    }
}
