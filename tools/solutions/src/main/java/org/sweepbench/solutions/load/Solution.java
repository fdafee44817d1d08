package org.sweepbench.solutions.load;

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
        implements Serializable {}
