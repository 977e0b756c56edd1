#include "events/progress_text.h"
#include <Foundation/Foundation.h>

static NSString *number_text(NSNumber *number) {
    return [NSNumberFormatter localizedStringFromNumber:number numberStyle:NSNumberFormatterDecimalStyle];
}

static NSString *bytes_text(int64_t count) {
    return [NSByteCountFormatter stringFromByteCount:count countStyle:NSByteCountFormatterCountStyleFile];
}

static NSString *count_text(long long count, NSString *noun) {
    return [NSString stringWithFormat:@"%@ %@%s", number_text(@(count)), noun, count == 1 ? "" : "s"];
}

static bool is_about_files(NSProgress *progress) { return [progress.kind isEqual:NSProgressKindFile]; }

static NSString *verb_for(NSProgressFileOperationKind operation) {
    NSDictionary<NSString *, NSString *> *verbs = @{
        NSProgressFileOperationKindDownloading : @"Downloading",
        NSProgressFileOperationKindDecompressingAfterDownloading : @"Decompressing",
        NSProgressFileOperationKindReceiving : @"Receiving",
        NSProgressFileOperationKindCopying : @"Copying",
        NSProgressFileOperationKindUploading : @"Uploading",
        NSProgressFileOperationKindDuplicating : @"Duplicating",
    };
    return verbs[operation ?: @""] ?: @"Processing";
}

static NSString *files_text(NSProgress *progress) {
    NSString *name = progress.fileURL.lastPathComponent;
    long long count = progress.fileTotalCount.longLongValue;
    if (name && count <= 1) return [NSString stringWithFormat:@"“%@”", name];
    return count > 0 ? count_text(count, @"file") : @"files";
}

NSString *fnd_progress_description(NSProgress *progress) {
    if (is_about_files(progress))
        return
            [NSString stringWithFormat:@"%@ %@…", verb_for(progress.fileOperationKind), files_text(progress)];
    // Rounding down keeps "100%" for work that is done. The small amount keeps 0.29 from giving 28%.
    NSNumber *fraction = @(floor(progress.fractionCompleted * 100 + 1e-9) / 100);
    return [[NSNumberFormatter localizedStringFromNumber:fraction numberStyle:NSNumberFormatterPercentStyle]
        stringByAppendingString:@" completed"];
}

static NSString *amount_text(NSProgress *progress) {
    int64_t completed = progress.completedUnitCount, total = progress.totalUnitCount;
    if (is_about_files(progress) && !progress.indeterminate)
        return [NSString stringWithFormat:@"%@ of %@", bytes_text(completed), bytes_text(total)];
    if (!progress.indeterminate)
        return [NSString stringWithFormat:@"%@ of %@", number_text(@(completed)), number_text(@(total))];
    NSNumber *files = progress.fileTotalCount, *completedFiles = progress.fileCompletedCount;
    if (!is_about_files(progress) || !files || !completedFiles) return nil;
    return [NSString
        stringWithFormat:@"%@ of %@", number_text(completedFiles), count_text(files.longLongValue, @"file")];
}

static NSString *time_text(NSNumber *remaining) {
    double seconds = remaining.doubleValue;
    if (!remaining || !(seconds >= 0 && seconds < (double)INT64_MAX)) return nil;
    NSString *time = seconds < 59.5          ? count_text(llround(seconds), @"second")
                     : seconds < 59.5 * 60   ? count_text(llround(seconds / 60), @"minute")
                     : seconds < 23.5 * 3600 ? count_text(llround(seconds / 3600), @"hour")
                                             : count_text(llround(seconds / 86400), @"day");
    return [time stringByAppendingString:@" remaining"];
}

NSString *fnd_progress_additional_description(NSProgress *progress) {
    NSString *amount = amount_text(progress), *time = time_text(progress.estimatedTimeRemaining);
    NSString *text = amount ?: time;
    if (!text) return @"";
    NSNumber *throughput = progress.throughput;
    if (throughput && is_about_files(progress))
        text = [text stringByAppendingFormat:@" (%@/sec)", bytes_text(throughput.longLongValue)];
    return amount && time ? [text stringByAppendingFormat:@" — %@", time] : text;
}
