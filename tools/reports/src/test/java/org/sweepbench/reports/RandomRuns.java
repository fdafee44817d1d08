package org.sweepbench.reports;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.apache.commons.io.file.PathUtils;
import org.sweepbench.results.Case;
import org.sweepbench.results.Round;

/** Made-up runs for a property of every report. Each try gets a folder, which jqwik does not give by itself. */
abstract class RandomRuns extends MadeUpResults {
    static final List<String> SHAPES = List.of("open", "sparse");

    @BeforeTry
    void makeFolder() throws IOException {
        folder = Files.createTempDirectory("report");
    }

    @AfterTry
    void deleteFolder() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    /** Each heat has so many rounds, and a later heat meets a faster machine. Each contender takes one of the usual times. */
    Path randomRun(Random random, List<List<String>> heats, int rounds, double noise, List<Double> usualMillis) {
        List<Object> results = new ArrayList<>();
        for (String contender : heats.stream().flatMap(List::stream).distinct().toList()) {
            double millis = usualMillis.get(random.nextInt(usualMillis.size()));
            for (String shape : SHAPES) {
                Stream<Double> forks = heats.stream()
                        .filter(heat -> heat.contains(contender))
                        .flatMap(heat ->
                                Collections.nCopies(rounds, millis * Math.pow(0.8, heats.indexOf(heat))).stream())
                        .map(time -> time * Math.exp(noise * random.nextGaussian()));
                results.add(result(contender, shape, 64, forks.toArray()));
            }
        }
        List<Round> all = new ArrayList<>();
        for (List<String> heat : heats) {
            List<Case> cases = SHAPES.stream()
                    .flatMap(shape -> heat.stream().map(task(shape)::by))
                    .toList();
            IntStream.range(0, rounds).forEach(round -> all.add(new Round("" + all.size(), cases, null)));
        }
        return paired("run", all, results.toArray());
    }

    /** The first number in a text. */
    static double number(String text) {
        return Double.parseDouble(
                text.replaceFirst("^\\D*([\\d.,]*\\d).*", "$1").replace(",", ""));
    }
}
