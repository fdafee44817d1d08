package org.sweepbench.playground.browser;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sweepbench.board.Fields;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.playground.predict.Examiner;
import org.sweepbench.playground.predict.Quiz;
import org.sweepbench.playground.trace.Trace;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.PastedBoard;
import org.sweepbench.playground.view.Preset;
import org.sweepbench.playground.view.View;
import org.teavm.jso.JSExport;

/** The page's {@link View}, and the changes to it. A method that can refuse returns why, or else an empty string. */
public final class Stage {
    private final List<Preset> presets = Preset.all();
    private final List<String> solutions;
    private View view = Preset.opening();

    // What there is to say about the latest change, and the other ways to read it if it was a paste.
    private String remark = "";
    private List<String> choices = List.of();

    private Stage(int solutions) {
        this.solutions = View.SOLUTIONS.subList(0, solutions);
    }

    @JSExport
    public static Stage openStage(int solutions) {
        return new Stage(solutions);
    }

    /** The page's solutions, in their order, and then the strategies. */
    @JSExport
    public String[] allLanes() {
        return Stream.concat(solutions.stream(), Trace.strategies().stream()).toArray(String[]::new);
    }

    @JSExport
    public String[] classics() {
        return Quiz.CLASSICS.toArray(new String[0]);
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
    public String[] presetStrategies(int index) {
        return presets.get(index).strategies().toArray(new String[0]);
    }

    @JSExport
    public String openPreset(int index) {
        return change(() -> view.onBoardOf(presets.get(index).maker().get()));
    }

    @JSExport
    public String openLink(String link) {
        return change(() -> read(link));
    }

    @JSExport
    public String openBoardOf(String link) {
        return change(() -> view.onBoardOf(Link.read(link)));
    }

    @JSExport
    public boolean isLink(String text) {
        return Link.isIn(text);
    }

    @JSExport
    public String openPaste(String text, String[] chosen) {
        return change(() -> {
            PastedBoard pasted = PastedBoard.read(text, List.of(chosen));
            choices = pasted.choices();
            if (pasted.field() == null) {
                throw new BadInputException(pasted.message());
            }
            remark = pasted.message();
            return view.onBoardOf(View.of(pasted.field(), view.lanes()));
        });
    }

    @JSExport
    public String openEmpty(int rows, int cols) {
        return change(() -> {
            View.checkSize(rows, cols);
            return view.onBoardOf(View.of(new int[rows][cols], view.lanes()));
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
    public String setObstacle(int row, int col, boolean laid) {
        return change(() -> view.withObstacle(row, col, laid));
    }

    @JSExport
    public String race(String[] lanes) {
        return change(() -> view.racing(List.of(lanes)));
    }

    @JSExport
    public String raceBesideSolutions(String[] strategies) {
        return change(() -> view.racingBesideSolutions(List.of(strategies)));
    }

    /** Asks about the first classic that races. */
    @JSExport
    public String predict() {
        String classic = view.lanes().stream()
                .filter(Quiz.CLASSICS::contains)
                .findFirst()
                .orElse(Quiz.CLASSICS.get(0));
        return change(() -> view.asking(Quiz.of(classic)));
    }

    @JSExport
    public String watch() {
        return change(() -> view.asking(null));
    }

    /** The questions and their answers, as a {@link Link} spells them. The page keeps them in this form. */
    @JSExport
    public String sheet() {
        return Link.writeQuiz(view.quiz());
    }

    @JSExport
    public String openSheet(String sheet) {
        return change(() -> view.asking(Link.readQuiz(sheet, view.field().length * cols())));
    }

    @JSExport
    public boolean predicting() {
        return view.quiz() != null;
    }

    /** Only while predicting. */
    @JSExport
    public Quiz quiz() {
        return Objects.requireNonNull(view.quiz());
    }

    @JSExport
    public int[] answers() {
        return quiz().answers().stream().mapToInt(Integer::intValue).toArray();
    }

    @JSExport
    public Examiner examiner() {
        return new Examiner(quiz(), view.field(), view.click());
    }

    /** What is odd about the latest change or about the board, or nothing. */
    @JSExport
    public String warning() {
        if (!remark.isEmpty() || view.hasWalls()) {
            return remark;
        }
        return Fields.firstWrongNumber(view.field())
                .map(cell -> "the numbers disagree with the mines (-1), first at cell " + cell
                        + ". The board is taken as it is, until a mine is drawn and it is numbered anew")
                .orElse("");
    }

    @JSExport
    public String[] pasteChoices() {
        return choices.toArray(new String[0]);
    }

    @JSExport
    public String link(int step, int speed) {
        return Link.write(view.at(step, speed));
    }

    /** A link to the same questions, without the answers. */
    @JSExport
    public String homeworkLink() {
        return Link.write(view.at(0, View.ANY_SPEED).asking(quiz().startingAt(quiz().from())));
    }

    /** {@link Link#ofClick}, by which a recording is found. */
    @JSExport
    public String clickKey() {
        return Link.ofClick(view);
    }

    /** Whether a link has the same board, whatever else differs. */
    @JSExport
    public boolean hasBoardOf(String link) {
        try {
            return Arrays.deepEquals(Link.read(link).field(), view.field());
        } catch (BadInputException | IllegalArgumentException e) {
            return false; // another release's page, under the same file name, may have left it
        }
    }

    @JSExport
    public String[] lanes() {
        return view.lanes().toArray(new String[0]);
    }

    @JSExport
    public int cols() {
        return view.field()[0].length;
    }

    @JSExport
    public int[] cells() {
        return view.cells().toArray();
    }

    @JSExport
    public boolean hasWalls() {
        return view.hasWalls();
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
    public Trace record(String strategy) {
        return Trace.of(strategy, view.field(), view.click());
    }

    /** The link may come from a page with other solutions, or from before links named any. */
    private View read(String link) {
        View read = Link.read(link);
        if (!Link.choosesSolutions(link)) {
            Stream<String> fitting =
                    solutions.stream().limit(View.MAX_LANES - read.lanes().size());
            return read.racing(Stream.concat(fitting, read.lanes().stream()).toList());
        }
        List<String> here =
                read.lanes().stream().filter(List.of(allLanes())::contains).toList();
        remark = here.equals(read.lanes())
                ? ""
                : "the link also shows someone's own solution, which is not in this page";
        return read.racing(here.isEmpty() ? Quiz.CLASSICS.subList(0, 1) : here);
    }

    private String change(Supplier<View> next) {
        remark = "";
        choices = List.of();
        try {
            view = next.get();
            return "";
        } catch (BadInputException | IllegalArgumentException | IndexOutOfBoundsException e) {
            return String.valueOf(e.getMessage());
        }
    }
}
