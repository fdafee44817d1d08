package org.sweepbench.playground.browser;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Fields;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.playground.trace.Blurb;
import org.sweepbench.playground.trace.Trace;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.PastedBoard;
import org.sweepbench.playground.view.Preset;
import org.sweepbench.playground.view.View;
import org.teavm.jso.JSExport;

/** The page's board, click and strategies. A method that can refuse returns why, or else an empty string. */
public final class Stage {
    private final List<Preset> presets = Preset.all();
    private View view = Preset.opening();

    private @Nullable Board pasted;

    private Stage() {}

    @JSExport
    public static Stage openStage() {
        return new Stage();
    }

    @JSExport
    public String[] allStrategies() {
        return Trace.strategies().toArray(new String[0]);
    }

    @JSExport
    public String[] presetGroups() {
        return presets.stream().map(Preset::group).toArray(String[]::new);
    }

    @JSExport
    public String[] presetTitles() {
        return presets.stream().map(Preset::title).toArray(String[]::new);
    }

    @JSExport
    public String openPreset(int index) {
        return change(() -> presets.get(index).maker().apply(view.strategies()));
    }

    @JSExport
    public String openLink(String link) {
        return change(() -> Link.read(link));
    }

    @JSExport
    public String openPaste(String text) {
        return change(() -> {
            if (Link.isIn(text)) {
                return Link.read(text);
            }
            pasted = PastedBoard.read(text);
            return View.of(pasted.field(), view.strategies());
        });
    }

    @JSExport
    public String openEmpty(int rows, int cols) {
        return change(() -> {
            View.checkSize(rows, cols);
            return View.of(new int[rows][cols], view.strategies());
        });
    }

    @JSExport
    public String resize(int rows, int cols) {
        return change(() -> view.resized(rows, cols));
    }

    @JSExport
    public String click(int row, int col) {
        return change(() -> view.clicking(row, col));
    }

    @JSExport
    public String setMine(int row, int col, boolean mine) {
        return change(() -> view.withMine(row, col, mine));
    }

    @JSExport
    public String race(String[] strategies) {
        return change(() -> view.racing(List.of(strategies)));
    }

    /** What is odd about the board, or nothing. */
    @JSExport
    public String warning() {
        Optional<String> fromPaste =
                pasted != null && pasted.field() == view.field() ? pasted.warning() : Optional.empty();
        return fromPaste
                .map(PastedBoard::explained)
                .or(() -> Fields.firstWrongNumber(view.field())
                        .map(cell -> "the numbers disagree with the mines (-1), first at cell " + cell
                                + ". The board is taken as it is, until a mine is drawn and it is numbered anew"))
                .orElse("");
    }

    @JSExport
    public String link(int step, int speed) {
        return Link.write(view.at(step, speed));
    }

    /** {@link Link#ofClick}, by which a recording is found. */
    @JSExport
    public String clickKey() {
        return Link.ofClick(view);
    }

    /** Whether a link that this stage wrote has the same board, whatever else differs. */
    @JSExport
    public boolean hasBoardOf(String link) {
        return Arrays.deepEquals(Link.read(link).field(), view.field());
    }

    @JSExport
    public String[] strategies() {
        return view.strategies().toArray(new String[0]);
    }

    @JSExport
    public int cols() {
        return view.field()[0].length;
    }

    @JSExport
    public int[] cells() {
        return Arrays.stream(view.field()).flatMapToInt(Arrays::stream).toArray();
    }

    @JSExport
    public int clicked() {
        return view.click().row() * cols() + view.click().col();
    }

    @JSExport
    public int step() {
        return view.step();
    }

    @JSExport
    public int speed() {
        return view.speed();
    }

    @JSExport
    public Recording record(String strategy) {
        return new Recording(Trace.of(strategy, view.field(), view.click()), Blurb.of(strategy));
    }

    private String change(Supplier<View> next) {
        try {
            view = next.get();
            return "";
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return String.valueOf(e.getMessage());
        }
    }
}
