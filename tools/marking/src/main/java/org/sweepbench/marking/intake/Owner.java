package org.sweepbench.marking.intake;

import java.util.Collection;
import org.sweepbench.solutions.source.Student;

/**
 * The student whose work something is.
 *
 * @param id what their course platform's gradebook knows them by, or nothing
 */
public record Owner(String name, String id) {
    Owner(String name) {
        this(name, "");
    }

    static Owner of(Student student, Collection<Student> inTheClass) {
        return new Owner(student.nameAmong(inTheClass), student.gradebookIdAmong(inTheClass));
    }
}
