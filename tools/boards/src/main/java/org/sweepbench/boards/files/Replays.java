package org.sweepbench.boards.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.sweepbench.platform.message.BadInputException;

/** The binary replays that Minesweeper programs save. They are not read, but are told from a broken MBF. */
final class Replays {
    /** A program's format, with a pattern for what its files hold, for one that has lost its name. */
    private record Kind(String extension, String program, Pattern mark) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("avf", "Minesweeper Arbiter", Pattern.compile("Minesweeper Arbiter|\\[[0-3]\\|[^\\]]*\\|B\\d+T")),
            new Kind("mvf", "Minesweeper Clone", Pattern.compile("\\A\\x11M[578]")),
            new Kind("rmv", "Viennasweeper", Pattern.compile("\\A\\*rmv")),
            new Kind("evf", "Metasweeper", Pattern.compile("(?i)metasweeper")));

    private Replays() {}

    static void refuse(String name, byte[] head) {
        String extension = FilenameUtils.getExtension(name);
        String content = new String(head, ISO_8859_1);
        Stream.concat(
                        KINDS.stream().filter(kind -> kind.extension().equalsIgnoreCase(extension)),
                        KINDS.stream()
                                .filter(kind -> kind.mark().matcher(content).find()))
                .findFirst()
                .ifPresent(kind -> {
                    throw new BadInputException(
                            "is a replay in the ." + kind.extension() + " format of " + kind.program()
                                    + ", which is not read; export its board as MBF (.mbf or .abf), or convert the replay to RAWVF");
                });
    }
}
