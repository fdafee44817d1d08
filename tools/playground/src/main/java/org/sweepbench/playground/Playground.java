package org.sweepbench.playground;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.files.OutputFiles;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.playground.trace.Trace;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.Preset;
import org.sweepbench.playground.view.View;
import org.sweepbench.reports.Timings;
import org.sweepbench.results.JmhFile;
import org.sweepbench.results.Json;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunFacts;

/** The files of {@code sweepbench playground}: the page, or pictures in its place. */
public final class Playground {
    /** {@code PageData} in the page's {@code types.d.ts}. */
    record PageData(
            String link,
            String boardName,
            Map<String, Sources.File> sources,
            List<Sources.File> sharedSources,
            Timings figures) {}

    private final List<String> strategies;
    private final String boardName;
    private final View view;

    /** With no board or no strategy, the usual ones are taken. */
    public Playground(@Nullable Board board, List<String> strategies) {
        this.strategies = strategies.stream().map(String::strip).distinct().toList();
        BadInputException.ifRefused("", () -> View.checkNames(this.strategies));
        View opening = Preset.opening();
        view = board == null
                ? opening
                : BadInputException.ifRefused(board.name() + ": ", () -> View.of(board.field(), opening.strategies()));
        boardName = board == null
                ? ""
                : board.name().equals("-")
                        ? "Your board"
                        : String.valueOf(Path.of(board.name()).getFileName());
    }

    public void writePage(Path file) throws IOException {
        View racing = strategies.isEmpty() ? view : BadInputException.ifRefused("", () -> view.racing(strategies));
        PageData data = new PageData(
                Link.write(racing), boardName, Sources.byStrategy(), Sources.shared(), Timings.of(publishedRun()));
        OutputFiles.write(file, PlaygroundPage.html(Json.MAPPER.writeValueAsString(data)));
    }

    /** Draws each strategy's visiting order, and returns how many pictures that made. */
    public int writePictures(Path folder, Consumer<String> warnings) {
        List<String> names = strategies.isEmpty() ? Trace.strategies() : strategies;
        for (String name : names) {
            Trace trace = Trace.of(name, view.field(), view.click());
            if (trace.overflowed()) {
                warnings.accept(name + " overflowed the stack, so its picture stops there");
            }
            OutputFiles.write(folder.resolve(name + ".svg"), OrderPicture.svg(name, view, trace));
        }
        return names.size();
    }

    /** The run in {@code results/}, as it was when this jar was built. */
    private static Results publishedRun() throws IOException {
        Path folder = Files.createTempDirectory("sweepbench-");
        try {
            for (String file : List.of(JmhFile.FILE_NAME, RunFacts.FILE_NAME)) {
                Files.writeString(folder.resolve(file), PlaygroundPage.resource("published/" + file));
            }
            return Results.read(List.of(folder), warning -> {}).get(0);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }
}
