import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepbench.results.Case;
import org.sweepbench.results.Results;
import org.sweepbench.results.files.JmhReader;
import org.sweepbench.results.files.Json;
import org.sweepbench.results.files.ResultsReader;
import org.sweepbench.results.stats.Changes;

/**
 * Tries the gate of {@code report --baseline} on every ordered pair of some real runs of one build: as they are, and with
 * the times of each contender or each case of the second run multiplied. The arguments are a scratch folder and the runs.
 */
public class PlantedGate {
    private static final Map<String, Map<Changes.Status, Integer>> TALLIES = new LinkedHashMap<>();

    public static void main(String[] args) throws IOException {
        Path scratch = Files.createDirectories(Path.of(args[0]));
        List<Path> runs = Stream.of(args).skip(1).map(Path::of).toList();
        for (Path run : runs) {
            List<List<Results>> baselines = new ArrayList<>();
            runs.stream().filter(other -> !other.equals(run)).forEach(other -> baselines.add(read(other)));
            List<Case> cases = read(run).get(0).cases();
            tally("unchanged", baselines, read(run));
            for (String contender :
                    cases.stream().map(Case::contender).distinct().toList()) {
                tally(
                        "one contender 25% slower",
                        baselines, slowed(run, of -> of.contender().equals(contender), 1.25, scratch));
            }
            for (Case one : cases) {
                tally("one case twice as slow", baselines, slowed(run, one::equals, 2, scratch));
            }
        }
        TALLIES.forEach((question, statuses) -> System.out.println(question + ": " + statuses));
    }

    private static void tally(String question, List<List<Results>> baselines, List<Results> run) {
        for (List<Results> baseline : baselines) {
            TALLIES.computeIfAbsent(question, first -> new EnumMap<>(Changes.Status.class))
                    .merge(Changes.between(baseline, run, 10).status(), 1, Integer::sum);
        }
    }

    private static List<Results> slowed(Path run, Predicate<Case> which, double factor, Path scratch)
            throws IOException {
        JsonNode elements = Json.read(run.resolve("jmh.json"));
        for (JsonNode element : elements) {
            if (which.test(JmhReader.caseOf(element))) {
                element.at("/primaryMetric/rawData")
                        .forEach(fork ->
                                ((ArrayNode) fork).set(0, factor * fork.get(0).asDouble()));
            }
        }
        Files.writeString(scratch.resolve("jmh.json"), elements.toString());
        Files.copy(run.resolve("run.json"), scratch.resolve("run.json"), StandardCopyOption.REPLACE_EXISTING);
        return read(scratch);
    }

    private static List<Results> read(Path run) {
        return ResultsReader.read(List.of(run), warning -> {});
    }
}
