package org.sweepbench.solutions.load;

import java.io.File;
import java.io.Serializable;
import java.util.List;

/**
 * Where a compiled solution is.
 *
 * @param constant the constant to call it on if its class is an enum, or nothing
 * @param receiverExpression how Java source would name its class, or make an object of it
 */
public record Solution(
        List<String> classPath,
        String className,
        String constant,
        String methodName,
        Signature signature,
        String receiverExpression,
        boolean returnsBoard)
        implements Serializable {
    /** That of its classes. A JVM that runs it starts there, so any file that a trusted solution writes is deleted with them. */
    public File folder() {
        return new File(classPath.get(0));
    }
}
