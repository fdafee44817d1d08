package org.sweepbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * A script that follows the latest release's docs keeps working. The files in {@code released/} hold what those docs
 * show, as the release itself gave it.
 */
class ReleasedCommandsTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");

    @Test
    void everyCommandFlagAndChoiceRemainsAndNothingNewIsRequired() throws IOException {
        List<String> today = new ArrayList<>();
        describe(Sweepbench.commands(Terminal.system()), today);
        List<String> released = Files.readAllLines(RELEASED.resolve("commands.txt"));
        assertThat(today).containsAll(released);
        assertThat(today)
                .filteredOn(line -> line.endsWith(" is required") && released.contains(line.split(":", -1)[0]))
                .isSubsetOf(released);
    }

    @Test
    void everyBenchmarkAndParameterRemains() throws IOException {
        List<String> today = new ArrayList<>();
        for (BenchmarkListEntry entry : BenchmarkList.defaultList().getAll(null, List.of())) {
            String benchmark = entry.getUsername().replaceFirst("([a-z]+\\.)+", "");
            entry.getParams().get().keySet().forEach(name -> today.add(benchmark + " " + name));
        }
        assertThat(today).containsAll(Files.readAllLines(RELEASED.resolve("benchmarks.txt")));
    }

    /** In the output, a JSON object may gain keys, and a line of CSV may gain columns at its end. */
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/released/outputs.txt", delimiter = '|', quoteCharacter = '`')
    void aCommandEndsAndPrintsAsItDid(String command, String input, int status, String output, @TempDir Path folder) {
        Ran ran = Ran.withInput(
                input,
                Stream.of(command.split(" ", -1))
                        .map(word -> word.replace("OUT", folder.toString()))
                        .toArray());
        assertThat(ran.status()).as(ran.err()).isEqualTo(status);
        if (output.startsWith("{")) {
            JsonNode today = ran.jsonLines().get(0);
            Ran.parse(output)
                    .properties()
                    .forEach(key ->
                            assertThat(today.get(key.getKey())).as(key.getKey()).isEqualTo(key.getValue()));
        } else if (!output.isEmpty()) {
            assertThat(ran.out().lines().findFirst().orElseThrow() + ",").startsWith(output + ",");
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/released/seeded-boards.txt", delimiter = '|')
    void aSeedGivesTheSameBoard(String options, String hex) {
        Ran ran = Ran.run((Object[]) ("generate --format hex " + options).split(" ", -1));
        assertThat(ran.out().replaceAll("\\s", "")).isEqualTo(hex);
    }

    private static void describe(CommandLine command, List<String> lines) {
        String name = command.getCommandSpec().qualifiedName();
        lines.add(name);
        for (ArgSpec arg : command.getCommandSpec().args()) {
            for (String label : arg instanceof OptionSpec option ? option.names() : new String[] {"argument"}) {
                String subject = name + ": " + label;
                lines.add(subject + " takes " + arg.arity());
                if (arg.isMultiValue()) {
                    lines.add(subject + " repeats"
                            + (arg.splitRegex().isEmpty() ? "" : ", split at " + arg.splitRegex()));
                }
                if (arg.required()) {
                    lines.add(subject + " is required");
                }
                if (arg.completionCandidates() != null) {
                    arg.completionCandidates()
                            .forEach(choice -> lines.add(subject + " accepts " + choice.toLowerCase(Locale.ROOT)));
                }
            }
        }
        command.getSubcommands().values().forEach(subcommand -> describe(subcommand, lines));
    }
}
