"""A figure at one's own pace: Play, and the daily puzzle."""
