package org.sweepbench.solutions.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import org.sweepbench.solutions.source.SourceFile.Edit;

/** Makes a Java file of pasted code: imports that stand further down go to the top, and bare methods get a class. */
final class Mending {
    private static final int MOST_LATE_IMPORTS = 50;

    private Mending() {}

    static Outline parse(SourceFile file) {
        Outline plain = new Outline(file);
        for (int moved = 0; moved < MOST_LATE_IMPORTS && isAtLateImport(plain); moved++) {
            plain = new Outline(withImportMovedUp(plain));
        }
        if (!plain.hasSyntaxError() && plain.types().allMatch(type -> isWrittenOut(type, file))) {
            return plain;
        }
        // Whichever reading gets further is the one that was meant, and has the error that is worth showing.
        Outline wrapped = inClass(plain);
        return plain.hasSyntaxError() && lineOfError(wrapped) <= lineOfError(plain) && !isBareMethod(plain, wrapped)
                ? plain
                : wrapped;
    }

    /** From Java 25 the parser takes bare methods, and makes up a class that is named after the file. */
    private static boolean isWrittenOut(ClassTree type, SourceFile file) {
        String name = type.getSimpleName().toString();
        return !type.getModifiers().getFlags().contains(Modifier.FINAL)
                || Pattern.compile("\\b(class|record|enum)\\s+" + Pattern.quote(name))
                        .matcher(file.text())
                        .find();
    }

    private static boolean isBareMethod(Outline plain, Outline wrapped) {
        return !plain.hasSolution(null)
                && wrapped.types()
                        .flatMap(type -> type.getMembers().stream())
                        .anyMatch(member -> member instanceof MethodTree
                                && !Outline.solutionsIn(member, null).isEmpty());
    }

    private static long lineOfError(Outline outline) {
        return outline.hasSyntaxError() ? outline.errors().get(0).getLineNumber() : Long.MAX_VALUE;
    }

    private static boolean isAtLateImport(Outline outline) {
        String line = restOfLineAtError(outline);
        return (line.startsWith("import ") || line.startsWith("package ")) && line.contains(";");
    }

    private static String restOfLineAtError(Outline outline) {
        return outline.hasSyntaxError()
                ? outline.file()
                        .text()
                        .substring(errorPosition(outline))
                        .lines()
                        .findFirst()
                        .orElse("")
                : "";
    }

    private static int errorPosition(Outline outline) {
        return (int) Math.max(
                0,
                Math.min(
                        outline.errors().get(0).getPosition(),
                        outline.file().text().length()));
    }

    private static SourceFile withImportMovedUp(Outline outline) {
        String line = restOfLineAtError(outline);
        String statement = line.substring(0, line.indexOf(';') + 1);
        int at = errorPosition(outline);
        return outline.file()
                .edited(List.of(
                        Edit.insert(outline.afterPackage(), statement.startsWith("import") ? statement : ""),
                        new Edit(at, at + statement.length(), "")));
    }

    private static Outline inClass(Outline plain) {
        int afterImports = plain.imports().stream()
                .mapToInt(plain::end)
                .filter(end -> !plain.hasSyntaxError() || end <= errorPosition(plain))
                .reduce(plain.afterPackage(), Math::max);
        boolean nameIsTaken = plain.types()
                .anyMatch(type -> Outline.nameOf(type).equals("Solution") && isWrittenOut(type, plain.file()));
        Outline wrapped = new Outline(plain.file()
                .edited(List.of(
                        Edit.insert(afterImports, nameIsTaken ? "class Pasted { " : "class Solution { "),
                        Edit.insert(plain.file().text().length(), "\n}"))));
        List<? extends Tree> members =
                wrapped.types().findFirst().map(ClassTree::getMembers).orElse(List.of());
        boolean isStatic = members.stream()
                .filter(MethodTree.class::isInstance)
                .flatMap(member -> Outline.solutionsIn(member, null).stream())
                .anyMatch(method -> method.getModifiers().getFlags().contains(Modifier.STATIC));
        // A class that stood beside a static method is now inside its class, where it has to be static too.
        List<Edit> edits = members.stream()
                .filter(member -> isStatic
                        && member instanceof ClassTree type
                        && !type.getModifiers().getFlags().contains(Modifier.STATIC))
                .map(member -> Edit.insert(wrapped.start(member), "static "))
                .toList();
        return edits.isEmpty() ? wrapped : new Outline(wrapped.file().edited(edits));
    }
}
