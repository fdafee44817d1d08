package org.sweepbench.solutions.source;

import java.util.Locale;
import org.apache.commons.io.FilenameUtils;

/**
 * The parts of a path that may lead into a zip, where any character may occur. The library calls for this refuse some
 * names, such as one with a colon on Windows.
 */
public final class EntryNames {
    private EntryNames() {}

    /** What follows the last slash or backslash. */
    public static String nameOf(String path) {
        return path.substring(FilenameUtils.indexOfLastSeparator(path) + 1);
    }

    /** What comes before the name, with forward slashes. */
    static String folderOf(String path) {
        return path.substring(0, FilenameUtils.indexOfLastSeparator(path) + 1).replace('\\', '/');
    }

    /** The name without its extension. */
    public static String stemOf(String path) {
        return nameOf(path).replaceFirst("\\.[^.]*$", "");
    }

    /** In capitals or not. */
    public static boolean hasExtension(String path, String extension) {
        return path.toLowerCase(Locale.ROOT).endsWith("." + extension);
    }
}
