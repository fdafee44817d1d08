package org.sweepbench.results.files;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Run;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.RunLog;

/** Reads and writes {@code run.json}, in which a {@link Run}'s facts and its log stand side by side. */
public final class RunFile {
    public static final String NAME = "run.json";

    static final int VERSION = 4;

    private RunFile() {}

    public static String textOf(Run run) {
        ObjectNode json = Json.MAPPER.createObjectNode().put("version", VERSION);
        Stream.of(run.facts(), run.log()).forEach(part -> json.setAll(Json.MAPPER.<ObjectNode>valueToTree(part)));
        return Json.pretty(json);
    }

    /** The run in a folder, if it has one. */
    public static Optional<Run> in(Path folder) {
        Path file = folder.resolve(NAME);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        JsonNode json = Json.read(file);
        JsonNode version = json.path("version");
        if (!version.isInt()) {
            throw notARun(file, "/version");
        }
        BadInputException.require(
                version.asInt() <= VERSION, file + ": has version " + version + ", which needs a later Sweepbench");
        try {
            Upgrader.bringUpToDate((ObjectNode) json);
            return Optional.of(new Run(
                    Json.MAPPER.treeToValue(json, RunFacts.class), Json.MAPPER.treeToValue(json, RunLog.class)));
        } catch (IOException | ClassCastException e) {
            throw notARun(file, e instanceof JsonMappingException fault ? placeOf(fault) : null);
        }
    }

    private static BadInputException notARun(Path file, @Nullable String place) {
        return new BadInputException(file + ": is not a run.json that sweepbench compare wrote"
                + (place == null ? "" : ": " + place + " is missing, or has a value that does not fit"));
    }

    /** Such as {@code /rounds/0/started}. */
    private static String placeOf(JsonMappingException fault) {
        return fault.getPath().stream()
                .map(step -> "/" + Objects.requireNonNullElse(step.getFieldName(), step.getIndex()))
                .collect(Collectors.joining());
    }

    /** The run that was written together with a result file. */
    public static Optional<Run> of(Path results) {
        return of(results, JmhReader.read(results, warning -> {}));
    }

    static Optional<Run> of(Path results, List<JmhReader.Entry> entries) {
        // Plain JMH writes no run.json, so one that lies beside its results is not even read.
        if (entries.stream().anyMatch(entry -> entry.run() == null)) {
            return Optional.empty();
        }
        return in(Objects.requireNonNull(results.toAbsolutePath().getParent())).filter(run -> {
            String id = run.facts().id();
            // With no id to compare, only the file's name can tell.
            return entries.stream().allMatch(entry -> id.equals(entry.run()))
                    && (results.endsWith(JmhReader.FILE_NAME) || !(id.isEmpty() || entries.isEmpty()));
        });
    }
}
