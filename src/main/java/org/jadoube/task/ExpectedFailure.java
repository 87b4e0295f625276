package org.jadoube.task;

/** Marks an exception that, like an IOException, is no fault of ours and so needs no entry in the log. */
public interface ExpectedFailure {}
