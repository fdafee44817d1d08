package org.sweepbench.marking.marks;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.sweepbench.checker.judging.CheckStage;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.platform.message.Text;

/** A mark as one line: for a person, a program or a spreadsheet. */
public final class VerdictLines {
    public static final String CSV_HEADER =
            "file,verdict,warnings,fault,field,click,message,student,stages,score,student_id\n";

    private static final JsonMapper JSON = new JsonMapper();
    private static final int LONGEST_SPREADSHEET_CELL = 32_767;

    private VerdictLines() {}

    public static String text(Mark mark, int nameWidth) {
        CheckVerdict verdict = mark.verdict();
        String note = verdict instanceof CheckVerdict.NeverWrong
                        && !verdict.warnings().isEmpty()
                ? "Right on all that it finished. Warning: " + String.join(" ", verdict.warnings())
                : verdict.summary();
        return String.format(
                Locale.ROOT,
                "%-10s  %-3s  %-" + nameWidth + "s  %s%n",
                verdict.kind().word,
                verdict.score().isPresent()
                        ? String.format(Locale.ROOT, "%.1f", verdict.score().getAsDouble())
                        : "-",
                Text.oneLine(verdict.file()),
                Text.oneLine((note + " " + verdict.stages().detailOf(CheckStage.EXAMPLES)).strip()));
    }

    public static String json(Mark mark) {
        ObjectNode fields = fields(mark).putNull("cost");
        if (mark.verdict() instanceof CheckVerdict.NeverWrong right && right.cost() != null) {
            fields.putObject("cost")
                    .put("reads_per_cell", right.cost().readsPerCell())
                    .put("bytes_per_cell", right.cost().bytesPerCell())
                    .put("time_vs_bfs", right.cost().timeVsBfs());
        }
        return fields.put("student_id", mark.submission().owner().id()) + System.lineSeparator();
    }

    public static String csv(Mark mark) {
        ObjectNode fields =
                fields(mark).put("student_id", mark.submission().owner().id());
        fields.put("warnings", String.join(" ", mark.verdict().warnings()));
        fields.put("stages", mark.verdict().stages().toString());
        if (fields.path("field").toString().length() > LONGEST_SPREADSHEET_CELL) {
            fields.put("field", "too large for a cell; --json prints it");
        }
        Object[] cells = fields.valueStream()
                .map(field -> Text.inertCell(field.isArray() ? field.toString() : field.asText("")))
                .toArray();
        return CSVFormat.RFC4180.format(cells) + "\n";
    }

    private static ObjectNode fields(Mark mark) {
        CheckVerdict verdict = mark.verdict();
        ObjectNode fields = JSON.createObjectNode().put("file", verdict.file()).put("verdict", verdict.kind().word);
        fields.set("warnings", JSON.valueToTree(verdict.warnings()));
        fields.putNull("fault").putNull("field").putNull("click");
        if (verdict instanceof CheckVerdict.Fail fail) {
            fields.put("fault", fail.fault()).set("field", JSON.valueToTree(fail.field()));
            fields.putArray("click").add(fail.click().row()).add(fail.click().col());
        }
        ObjectNode stages = fields.put("message", verdict.summary())
                .put("student", mark.student())
                .putObject("stages");
        Stream.of(CheckStage.values())
                .forEach(stage -> stages.put(
                        stage.toString(), verdict.stages().resultOf(stage).toString()));
        fields.putNull("score");
        verdict.score().ifPresent(score -> fields.put("score", score));
        return fields;
    }
}
