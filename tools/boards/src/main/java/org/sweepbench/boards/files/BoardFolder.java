package org.sweepbench.boards.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepbench.platform.message.BadInputException;

/** Which files of a folder are boards, as far as their names tell. */
public final class BoardFolder {
    // Hidden files, what Windows leaves behind, and what comes with a download. MovingAI's maps come with scenarios.
    private static final Pattern NO_BOARD = Pattern.compile(
            "(?is)\\..*|thumbs\\.db|desktop\\.ini|(readme|licen[cs]e|copying|notice)(\\.(txt|md))?|.*\\.scen");
    private static final Pattern BOARD = Pattern.compile("(?is).*\\.(png|tiff?|gif|bmp|jpe?g|map|mbf|abf|hex|rawvf)");

    private BoardFolder() {}

    /** What a folder holds, in order, apart from what is plainly no board. */
    public static List<Path> candidatesIn(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !matches(NO_BOARD, entry)).sorted().toList();
        } catch (IOException e) {
            throw BadInputException.about(folder, e);
        }
    }

    /** Whether a file is surely meant as a board, so that a fault in it must not be passed over. */
    public static boolean isNamedAsABoard(Path file) {
        return matches(BOARD, file);
    }

    private static boolean matches(Pattern names, Path file) {
        return names.matcher(String.valueOf(file.getFileName())).matches();
    }
}
