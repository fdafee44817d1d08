package org.sweepbench.boards.parse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads the board out of a JSON object, such as those that {@code reveal --json} and {@code check --json} print. */
final class JsonObjectReader {
    private static final Set<String> KEYS = Set.of("field", "board", "grid");

    private JsonObjectReader() {}

    static List<Draft> read(Reader text) throws IOException {
        List<Draft> boards = new ArrayList<>();
        try (JsonParser json = new JsonMapper()
                .reader()
                .withFeatures(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .createParser(text)) {
            try {
                while (json.nextToken() != null) {
                    if (json.currentToken() == JsonToken.START_ARRAY
                            && KEYS.contains(String.valueOf(json.currentName()).toLowerCase(Locale.ROOT))) {
                        boards.add(Draft.ofBrackets(line(json), rows(json)));
                    }
                }
            } catch (JsonProcessingException e) {
                throw Unreadable.at(
                        line(json),
                        "the JSON is broken: " + e.getOriginalMessage().replaceAll("(?s) ?\\(.*", ""));
            }
        }
        if (boards.isEmpty()) {
            throw new Unreadable("the JSON object has no \"field\", \"board\" or \"grid\" with rows in it");
        }
        return boards;
    }

    private static List<Row> rows(JsonParser json) throws IOException {
        List<Row> rows = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            if (json.currentToken() != JsonToken.START_ARRAY) {
                throw Unreadable.at(line(json), "a value stands outside the rows");
            }
            Row row = new Row(line(json));
            while (json.nextToken() != JsonToken.END_ARRAY) {
                if (json.currentToken().isStructStart()) {
                    throw Unreadable.at(line(json), "the brackets are nested deeper than a board's two levels");
                }
                row.addToken(json.getText(), true);
            }
            rows.add(row);
        }
        return rows;
    }

    private static int line(JsonParser json) {
        return json.currentLocation().getLineNr();
    }
}
