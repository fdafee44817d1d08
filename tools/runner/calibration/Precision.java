import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.sweepbench.results.Results;
import org.sweepbench.results.files.ResultsReader;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ratios;

/** Prints how far the 95% intervals of a run's main race reach above their ratios. The argument is the run's folder. */
public class Precision {
    public static void main(String[] args) {
        Results run =
                ResultsReader.read(List.of(Path.of(args[0])), warning -> {}).get(0);
        Race race = Race.main(run);
        DescriptiveStatistics onShapes = new DescriptiveStatistics();
        DescriptiveStatistics ofMeans = new DescriptiveStatistics();
        race.ratiosToTheReference().forEach(ratio -> onShapes.addValue(100 * ratio.precision()));
        for (String contender : race.contenders()) {
            if (!contender.equals(race.reference())) {
                ofMeans.addValue(100
                        * race.overall()
                                .speed(contender, race.reference())
                                .orElseThrow()
                                .precision());
            }
        }
        Estimate control = Ratios.control(run).orElseThrow();
        System.out.printf(
                Locale.ROOT,
                "%d rounds; on one shape, median %.1f%% and ninth of ten %.1f%%; widest mean %.1f%%; control %.2f (%.2f-%.2f)%n",
                run.rounds().size(),
                onShapes.getPercentile(50),
                onShapes.getPercentile(90),
                ofMeans.getMax(),
                control.value(),
                control.low(),
                control.high());
    }
}
