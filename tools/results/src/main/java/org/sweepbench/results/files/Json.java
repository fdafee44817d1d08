package org.sweepbench.results.files;

import static com.fasterxml.jackson.annotation.Nulls.FAIL;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.sweepbench.platform.files.TextFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;
import org.sweepbench.results.Case;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.RunFacts;

/** The JSON of the result files. */
public final class Json {
    public static final JsonMapper MAPPER = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    static {
        // A text, list or record must be in the file, unless its component says Nulls.SET.
        Stream.of(String.class, List.class, Case.class, RaceKind.class, RunFacts.Machine.class)
                .forEach(type -> MAPPER.configOverride(type).setSetterInfo(JsonSetter.Value.construct(FAIL, FAIL)));
    }

    private static final long MAX_BYTES = 50_000_000;

    private Json() {}

    public static JsonNode read(Path file) {
        try {
            BadInputException.require(
                    Files.size(file) <= MAX_BYTES,
                    file + ": is past the limit of " + Text.count(MAX_BYTES, "byte") + " for results");
            try (Reader text = TextFiles.reader(Files.newInputStream(file))) {
                JsonNode json = Json.MAPPER.readTree(text);
                BadInputException.require(
                        !json.isMissingNode(), file + ": is empty; did its run end before it wrote any result?");
                return json;
            }
        } catch (JsonProcessingException e) {
            String place =
                    e.getLocation() == null ? "" : ": line " + e.getLocation().getLineNr();
            boolean cutShort = e.getOriginalMessage().contains("end-of-input");
            throw new BadInputException(file + place + (cutShort ? ": the JSON is truncated" : ": this is not JSON"));
        } catch (IOException e) {
            throw BadInputException.about(file, e);
        }
    }

    /** Indented, with the same line ends on every system. */
    public static String pretty(Object value) {
        var printer = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return Uncheck.get(() -> MAPPER.writer(printer).writeValueAsString(value)) + "\n";
    }
}
