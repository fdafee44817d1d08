package org.sweepbench.marking.marks;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.sweepbench.checker.judging.Stage;
import org.sweepbench.checker.judging.Verdict;
import org.sweepbench.platform.message.Text;

/** A mark as one line: for a person, a program or a spreadsheet. */
public final class VerdictLines {
    public static final String CSV_HEADER = "file,verdict,warnings,fault,field,click,message,student,stages,score\n";

    private static final JsonMapper JSON = new JsonMapper();
    private static final int LONGEST_SPREADSHEET_CELL = 32_767;

    private VerdictLines() {}

    public static String text(Mark mark, int nameWidth) {
        Verdict verdict = mark.verdict();
        String note = verdict.warnings().isEmpty()
                ? verdict.summary()
                : "Right on the four examples. Warning: " + String.join(" ", verdict.warnings());
        return String.format(
                Locale.ROOT,
                "%-5s  %.1f  %-" + nameWidth + "s  %s%n",
                verdict.word(),
                verdict.score(),
                Text.oneLine(verdict.file()),
                Text.oneLine((note + " " + verdict.detailOf(Stage.EXAMPLES)).strip()));
    }

    public static String json(Mark mark) {
        return fields(mark) + System.lineSeparator();
    }

    public static String csv(Mark mark) {
        ObjectNode fields = fields(mark);
        fields.put("warnings", String.join(" ", mark.verdict().warnings()));
        fields.put("stages", mark.verdict().stages());
        if (fields.path("field").toString().length() > LONGEST_SPREADSHEET_CELL) {
            fields.put("field", "too large for a cell; --json prints it");
        }
        Object[] cells = fields.valueStream()
                .map(field -> Text.inertCell(field.isArray() ? field.toString() : field.asText("")))
                .toArray();
        return CSVFormat.RFC4180.format(cells) + "\n";
    }

    private static ObjectNode fields(Mark mark) {
        ObjectNode fields = JSON.valueToTree(mark.verdict().fields());
        ObjectNode stages = fields.put("student", mark.student()).putObject("stages");
        Stream.of(Stage.values())
                .forEach(stage -> stages.put(
                        stage.toString(), mark.verdict().resultOf(stage).toString()));
        return fields.put("score", mark.verdict().score());
    }
}
