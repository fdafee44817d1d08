package org.sweepbench.reports.render;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.sweepbench.results.Conditions;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ranking;

/** A race's figures as the cells of a table. */
public final class RaceText {
    private RaceText() {}

    /** A measurement as the format shows it, or why there is none. */
    public static String cell(Race race, String contender, Task task, Function<Measurement, String> format) {
        return race.at(contender, task).map(format).orElse(race.results().failed(task.by(contender)) ? "failed" : "");
    }

    public static String time(Race race, String contender, Task task) {
        return cell(race, contender, task, Figures::timeWithError);
    }

    /** The speed against the reference, with the contender's mark if it is noisy. */
    public static String speedUp(Race race, String contender, Task task) {
        String ratio = ratio(race.on(task), contender, race.reference());
        return cell(race, contender, task, measured -> ratio.isEmpty() ? "" : ratio + Figures.noiseMark(measured));
    }

    public static String meanSpeedUp(Race race, String contender) {
        return meanSpeedUp(race, contender, race.reference());
    }

    public static String meanSpeedUp(Race race, String contender, String other) {
        return ratio(race.overall(), contender, other);
    }

    public static String meanTime(Race race, String contender) {
        return race.overall().time(contender).map(Figures::time).orElse("did not finish");
    }

    /** Both, such as "1.80 ms, 2.88× (2.70–3.07)". */
    public static String meanTimeAndSpeed(Race race, String contender, String other) {
        String speed = meanSpeedUp(race, contender, other);
        return meanTime(race, contender) + (speed.isEmpty() ? "" : ", " + speed);
    }

    public static String ratio(Ranking ranking, String contender, String other) {
        return ranking.lead(contender, other)
                .map(ratio -> contender.equals(other) ? "1×" : Figures.ratio(ratio))
                .orElse("");
    }

    /** Such as "a, b and c". */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** A sentence's first word. */
    public static String capital(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** The JVM of a race whose tasks all ran on one. */
    public static String jvm(Race race) {
        Task task = race.tasks().get(0);
        Conditions own = race.results().conditions();
        return task.isOnOwnJvm()
                ? (own.jvm().replaceFirst(".* ", "JDK ") + " " + own.shownFlags()).strip()
                : task.jvm();
    }

    /** What a mean is over, such as "6 shapes at 4096×4096" or "7 boards from files". */
    public static String boards(Race race) {
        List<Task> common = race.boards();
        if (common.size() > 1 && common.get(0).isOnUserBoard()) {
            return common.size() + " boards from files";
        }
        return (common.size() == 1 ? common.get(0).shape() : common.size() + " shapes") + " at "
                + Figures.size(common.get(0));
    }
}
