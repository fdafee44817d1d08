package org.sweepbench.solutions.source;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Java files that one student wrote, so that they may use each other. */
public record Project(List<SourceFile> files, @Nullable String method) implements Compilation.Helpers {
    /** The files to check. Where a solution is in an abstract class, they are the files that complete it. */
    public List<SourceFile> solutions() {
        return files.stream()
                .filter(file -> file.outline().hasSolution(method))
                .flatMap(file -> {
                    List<SourceFile> heirs = files.stream()
                            .filter(other -> file.outline().isAbstract()
                                    && !other.equals(file)
                                    && canUse(other, file)
                                    && other.outline().inheritsFrom(file.outline()))
                            .toList();
                    return heirs.isEmpty() ? Stream.of(file) : heirs.stream();
                })
                .distinct()
                .toList();
    }

    /** With no solution, the file whose error is likeliest to tell why. */
    public Optional<SourceFile> nearestMiss() {
        return files.stream()
                .min(Comparator.comparing((SourceFile file) -> !file.text().contains("[][]"))
                        .thenComparing(file -> !file.outline().hasSyntaxError()));
    }

    @Override
    public Optional<SourceFile> declaring(String type, SourceFile user) {
        return files.stream()
                .filter(file -> canUse(user, file) && file.outline().typeNames().contains(type))
                .min(Comparator.comparing((SourceFile file) -> !isNamedAfter(file, type))
                        .thenComparing(file -> !file.folder().equals(user.folder())));
    }

    public static boolean isNamedAfter(SourceFile file, String type) {
        return file.getName().equals(type + ".java");
    }

    /** As for javac, a helper is in the user's folder or under its source root, and in its package or an imported one. */
    public static boolean canUse(SourceFile user, SourceFile helper) {
        String home = helper.outline().packageName();
        return (user.folder().equals(helper.folder()) || sourceRoot(user).equals(sourceRoot(helper)))
                && (home.equals(user.outline().packageName())
                        || (!home.isEmpty() && user.text().contains(home + ".")));
    }

    /** The folder above its package's folders, if it lies in them, and else its own. */
    public static String sourceRoot(SourceFile file) {
        String packageFolders = file.outline().packageName().replace('.', '/') + "/";
        return ("/" + file.folder()).endsWith("/" + packageFolders) && packageFolders.length() > 1
                ? file.folder().substring(0, file.folder().length() - packageFolders.length())
                : file.folder();
    }
}
