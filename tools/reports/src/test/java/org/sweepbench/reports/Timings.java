package org.sweepbench.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;

/**
 * A run's main figures in one small table, for the playground.
 *
 * @param rows each a strategy's name, and then its figures
 */
record Timings(String caption, List<String> header, List<List<String>> rows) {
    static Timings of(Results results) {
        Race race = Race.main(results);
        List<Task> small = results.cases().stream()
                .map(Case::task)
                .filter(task -> task.is(Benchmark.EXPERT_BOARDS))
                .distinct()
                .toList();
        List<Task> tasks = Stream.concat(race.tasks().stream(), small.stream()).toList();
        List<String> header = new ArrayList<>(List.of("", "speed against " + race.reference()));
        tasks.forEach(task -> header.add(small.contains(task) ? "Expert game, " + Figures.size(task) : task.shape()));
        List<List<String>> rows = race.contenders().stream()
                .filter(race::isStrategy)
                .map(strategy -> Stream.concat(
                                Stream.of(strategy, RaceText.meanSpeedUp(race, strategy, race.reference())),
                                tasks.stream()
                                        .map(task -> results.measurement(task.by(strategy))
                                                .map(measured -> Figures.time(measured.nanos()))
                                                .orElse("")))
                        .toList())
                .toList();
        String caption = "JMH's time for one click in the published run. The speed is the geometric mean over "
                + RaceText.boards(race) + ", with its 95% interval. Measured on "
                + results.conditions().describeMachine() + ", with "
                + results.conditions().jvm() + ".";
        return new Timings(caption, header, rows);
    }
}
