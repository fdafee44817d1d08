package org.sweepbench.marking.marks;

import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.sweepbench.checker.judging.CheckStage;
import org.sweepbench.checker.judging.CheckVerdict;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** The XML that Ant's JUnit task writes and CI servers read: a test suite for each solution, and a test case for each stage. */
public final class JunitXml {
    private static final Pattern NOT_IN_XML =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private final PathCutter paths;
    private final Document document;
    private final Element suites;

    public JunitXml(PathCutter paths) {
        this.paths = paths;
        try {
            document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
        suites = document.createElement("testsuites");
        document.appendChild(suites);
    }

    public void add(Mark mark) {
        CheckVerdict verdict = mark.verdict();
        Element suite = child(
                suites,
                "testsuite",
                Map.of(
                        "id", suites.getChildNodes().getLength(),
                        "name", verdict.file(),
                        "package", mark.student(),
                        "timestamp",
                                LocalDateTime.now(ZoneOffset.UTC)
                                        .format(DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss", Locale.ROOT)),
                        "hostname", "localhost",
                        "tests", CheckStage.values().length,
                        "time", 0));
        child(suite, "properties", Map.of());
        for (CheckStage stage : CheckStage.values()) {
            Element test = child(suite, "testcase", Map.of("name", stage, "classname", mark.student(), "time", 0));
            CheckStage.Result result = verdict.stages().resultOf(stage);
            if (result != CheckStage.Result.PASS) {
                String detail = verdict.stages().detailOf(stage);
                String tag = result == CheckStage.Result.SKIPPED ? "skipped" : tagOf(verdict);
                Element why = child(
                        test, tag, Map.of("message", detail.lines().findFirst().orElse("")));
                why.setTextContent(shareable(detail));
                if (!tag.equals("skipped")) {
                    why.setAttribute(
                            "type",
                            result == CheckStage.Result.UNFINISHED
                                    ? result.toString()
                                    : verdict instanceof CheckVerdict.Fail fail ? fail.fault() : "error");
                }
            }
        }
        Map.of("failures", "failure", "errors", "error", "skipped", "skipped")
                .forEach((count, tag) -> suite.setAttribute(
                        count, String.valueOf(suite.getElementsByTagName(tag).getLength())));
        child(suite, "system-out", Map.of()).setTextContent(shareable(String.join("\n", verdict.warnings())));
        child(suite, "system-err", Map.of());
    }

    public void writeTo(OutputStream out) throws IOException {
        try {
            Transformer printer = TransformerFactory.newDefaultInstance().newTransformer();
            printer.setOutputProperty(OutputKeys.INDENT, "yes");
            printer.transform(new DOMSource(document), new StreamResult(out));
        } catch (TransformerException e) {
            throw new IOException(e);
        }
    }

    /** For a stage that was begun and not passed. A suite is green exactly when its verdict is a pass. */
    private static String tagOf(CheckVerdict verdict) {
        return switch (verdict.kind()) {
            case PASS -> "skipped";
            case UNFINISHED, FAIL -> "failure";
            case REFUSED, UNMARKED -> "error";
        };
    }

    private Element child(Element parent, String tag, Map<String, Object> attributes) {
        Element child = document.createElement(tag);
        attributes.forEach((name, value) -> child.setAttribute(name, shareable(value.toString())));
        parent.appendChild(child);
        return child;
    }

    private String shareable(String text) {
        return NOT_IN_XML.matcher(paths.cut(text)).replaceAll("?");
    }
}
