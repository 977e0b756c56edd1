// An object that handles events. One that does not handle an event passes it to its next responder.
#pragma once
#include <UIKit/UIEvent.h>

NS_ASSUME_NONNULL_BEGIN

@class UIView;

FOUNDATION_CLASS_EXPORT
@interface UIResponder : NSObject
@property(nonatomic, readonly, nullable) UIResponder *nextResponder;
// This is the next responder's undo manager. A window has its own.
@property(nonatomic, readonly, nullable) NSUndoManager *undoManager;

@property(nonatomic, readonly) BOOL canBecomeFirstResponder;
@property(nonatomic, readonly) BOOL canResignFirstResponder;
@property(nonatomic, readonly) BOOL isFirstResponder;
- (BOOL)becomeFirstResponder;
- (BOOL)resignFirstResponder;

- (void)touchesBegan:(NSSet<UITouch *> *)touches withEvent:(nullable UIEvent *)event;
- (void)touchesMoved:(NSSet<UITouch *> *)touches withEvent:(nullable UIEvent *)event;
- (void)touchesEnded:(NSSet<UITouch *> *)touches withEvent:(nullable UIEvent *)event;
- (void)touchesCancelled:(NSSet<UITouch *> *)touches withEvent:(nullable UIEvent *)event;
- (void)motionBegan:(UIEventSubtype)motion withEvent:(nullable UIEvent *)event;
- (void)motionEnded:(UIEventSubtype)motion withEvent:(nullable UIEvent *)event;
- (void)motionCancelled:(UIEventSubtype)motion withEvent:(nullable UIEvent *)event;

- (BOOL)canPerformAction:(SEL)action withSender:(nullable id)sender;
// Returns the first responder in the chain, starting with the receiver, that can perform the action.
- (nullable id)targetForAction:(SEL)action withSender:(nullable id)sender;
@end

NS_ASSUME_NONNULL_END
