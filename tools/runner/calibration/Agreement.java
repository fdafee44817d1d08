import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.sweepbench.results.Task;
import org.sweepbench.results.files.ResultsReader;
import org.sweepbench.results.stats.Race;

/** Prints each case's speedup in one run over its speedup in another. The arguments are the two result files or folders. */
public class Agreement {
    public static void main(String[] args) {
        Race ours = race(args[0]);
        Race theirs = race(args[1]);
        System.out.printf("%-14s", "");
        ours.tasks().forEach(task -> System.out.printf("%14s", task.shape()));
        for (String contender : theirs.contenders()) {
            if (!contender.equals(ours.reference())) {
                System.out.printf("%n%-14s", contender);
                for (Task task : ours.tasks()) {
                    System.out.printf(
                            Locale.ROOT, "%14.2f", speedUp(ours, contender, task) / speedUp(theirs, contender, task));
                }
            }
        }
        System.out.println();
    }

    private static double speedUp(Race race, String contender, Task task) {
        return race.on(task).speed(contender, race.reference()).orElseThrow().value();
    }

    private static Race race(String file) {
        return Race.main(
                ResultsReader.read(List.of(Path.of(file)), warning -> {}).get(0));
    }
}
