def refusal(answer):
    return answer["status"], answer.get("code")
