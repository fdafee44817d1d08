package org.sweepbench.checker;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.apache.commons.csv.CSVFormat;
import org.sweepbench.boards.message.Text;

/** A verdict as one line: for a person, a program or a spreadsheet. */
public final class VerdictLines {
    public static final String CSV_HEADER = "file,verdict,warnings,fault,field,click,message\n";

    private static final JsonMapper JSON = new JsonMapper();

    private VerdictLines() {}

    public static String text(Verdict verdict, int nameWidth) {
        String note =
                verdict.warnings().isEmpty() ? verdict.summary() : "Warning: " + String.join(" ", verdict.warnings());
        return String.format(
                "%-5s  %-" + nameWidth + "s  %s%n", verdict.word(), Text.oneLine(verdict.file()), Text.oneLine(note));
    }

    public static String json(Verdict verdict) {
        return JSON.valueToTree(verdict.fields()) + System.lineSeparator();
    }

    public static String csv(Verdict verdict) {
        ObjectNode fields = JSON.valueToTree(verdict.fields());
        fields.put("warnings", String.join(" ", verdict.warnings()));
        Object[] cells = fields.valueStream()
                .map(field -> Text.inertCell(field.isArray() ? field.toString() : field.asText("")))
                .toArray();
        return CSVFormat.RFC4180.format(cells) + "\n";
    }
}
