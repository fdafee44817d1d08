package org.sweepbench.playground;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.checker.Checker;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.playground.predict.Quiz;
import org.sweepbench.playground.trace.Trace;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.Preset;
import org.sweepbench.playground.view.View;
import org.sweepbench.solutions.SolutionNames;

/** The files of {@code sweepbench playground}: the page, or pictures in its place. */
public final class Playground {
    /** {@code PageData} in the page's {@code types.d.ts}. */
    record PageData(
            String link,
            boolean lanesChosen,
            List<OwnBoard> boards,
            Map<String, Listing> sources,
            List<Listing> sharedSources,
            List<SolutionLane.Data> solutions,
            List<Integer> recordedPresets,
            JsonNode figures) {}

    /** A board that only this page has. The page opens on the first. {@code failing} names the solution that it is for, if any. */
    record OwnBoard(String title, String link, String failing) {}

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int MOST_SOLUTIONS = View.SOLUTIONS.size();
    private static final int MOST_CELLS_OF_A_RECORDED_PRESET = 500;
    private static final List<String> BESIDE_A_SOLUTION = List.of("bfs-deque");

    private final List<String> strategies;
    private final String boardName;
    private final View view;

    /** With no board or no strategy, the usual ones are taken. If a classic is to be predicted, the page opens on that. */
    public Playground(@Nullable Board board, List<String> strategies, @Nullable String predicted) {
        this.strategies = strategies.stream().map(String::strip).distinct().toList();
        View.checkNames(this.strategies);
        View opening = Preset.opening();
        View start = board == null
                ? opening
                : BadInputException.naming(board.name(), () -> View.of(board.field(), opening.strategies()));
        view = predicted == null ? start : start.asking(Quiz.of(predicted));
        boardName = board == null
                ? ""
                : board.name().equals("-")
                        ? "Your board"
                        : String.valueOf(Path.of(board.name()).getFileName());
    }

    /** Whether the board that a solution gets wrong is small enough for the page, and takes one plain call. */
    public static boolean canShow(CheckVerdict.Fail fail) {
        int[][] board = fail.board();
        return fail.isTraceable() && board.length <= View.MAX_SIDE && board[0].length <= View.MAX_SIDE;
    }

    /** Writes the page, with a lane for each of the user's solutions. The checker is asked for only if there is one, and is given a folder to work in. */
    public void writePage(
            Path file, List<Path> solutionFiles, Function<Path, Checker> checker, Consumer<String> warnings)
            throws IOException {
        BadInputException.require(
                solutionFiles.size() <= MOST_SOLUTIONS, "a page takes up to " + MOST_SOLUTIONS + " solutions");
        View racing = race(solutionFiles.size(), warnings);
        List<OwnBoard> boards = new ArrayList<>();
        if (!boardName.isEmpty()) {
            boards.add(new OwnBoard(boardName, Link.write(racing), ""));
        }
        Map<Integer, View> presets = solutionFiles.isEmpty() ? Map.of() : smallPresets();
        List<String> names = SolutionNames.of(solutionFiles, Trace.strategies());
        List<SolutionLane.Data> solutions = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            try (TempFolder classes = new TempFolder()) {
                SolutionLane lane = new SolutionLane(names.get(i), solutionFiles.get(i), checker.apply(classes.path()));
                lane.recordFailure(racing, warnings)
                        .ifPresent(failing -> boards.add(new OwnBoard(
                                "The smallest board that " + lane.name() + " gets wrong",
                                Link.write(failing),
                                lane.name())));
                lane.recordClick(racing);
                presets.values().forEach(lane::recordClick);
                solutions.add(lane.data());
            }
        }
        PageData data = new PageData(
                boards.isEmpty() ? Link.write(racing) : boards.get(0).link(),
                !strategies.isEmpty(),
                boards,
                Sources.byStrategy(),
                Sources.shared(),
                solutions,
                List.copyOf(presets.keySet()),
                JSON.readTree(PlaygroundPage.resource("published/timings.json")));
        OutputFiles.write(file, PlaygroundPage.html(JSON.writeValueAsString(data)));
    }

    /** The solutions' lanes come first, and count among the four. */
    private View race(int solutions, Consumer<String> warnings) {
        List<String> usual = solutions == 0 ? view.strategies() : BESIDE_A_SOLUTION;
        List<String> wanted =
                view.racing(strategies.isEmpty() ? usual : strategies).lanes();
        View racing = view.racing(Stream.concat(View.SOLUTIONS.stream().limit(solutions), wanted.stream())
                .limit(View.MAX_LANES)
                .toList());
        List<String> leftOut = wanted.subList(racing.strategies().size(), wanted.size());
        if (!leftOut.isEmpty()) {
            warnings.accept("the page shows " + View.MAX_LANES + " lanes at once, so it starts without "
                    + String.join(" and ", leftOut));
        }
        return racing;
    }

    private static Map<Integer, View> smallPresets() {
        Map<Integer, View> small = new LinkedHashMap<>();
        List<Preset> all = Preset.all();
        for (int index = 0; index < all.size(); index++) {
            View preset = all.get(index).maker().get();
            if (preset.field().length * preset.field()[0].length <= MOST_CELLS_OF_A_RECORDED_PRESET) {
                small.put(index, preset);
            }
        }
        return small;
    }

    public List<Path> pictureFiles(Path folder) {
        return pictured().stream().map(name -> folder.resolve(name + ".svg")).toList();
    }

    private List<String> pictured() {
        return strategies.isEmpty() ? Trace.strategies() : strategies;
    }

    /** Draws each strategy's visiting order, and returns how many pictures that made. */
    public int writePictures(Path folder, Consumer<String> warnings) {
        pictureFiles(folder)
                .forEach(file -> OutputFiles.checkOurs(
                        file, OutputFiles.startOf(file).contains(OrderPicture.SIGNATURE), "choose another folder"));
        List<String> names = pictured();
        for (String name : names) {
            Trace trace = Trace.of(name, view.field(), view.click());
            if (trace.overflowed()) {
                warnings.accept(name + " overflowed the stack, so its picture stops there");
            }
            OutputFiles.write(folder.resolve(name + ".svg"), OrderPicture.svg(name, view, trace));
        }
        return names.size();
    }
}
